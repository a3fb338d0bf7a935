package hanoi.export.player;

import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.questions.Question;
import hanoi.questions.predict.ChoicePrompt;
import hanoi.questions.predict.LinePrompts;
import hanoi.questions.predict.Prompt;
import hanoi.table.DryRun;
import hanoi.text.UserError;
import hanoi.trace.Call;
import hanoi.trace.Position;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Predict's questions for a page, each with its choices, and with what to say to them. */
final class PlayerQuiz {
    /** The most questions in one quiz. A run of five disks has 155. */
    private static final int MAX_QUESTIONS = 200;

    private PlayerQuiz() {}

    /** {@code addFrame} stores a frame that hides what comes next, and perhaps the callers' numbers, and returns its number. */
    static Map<String, Object> of(
            List<Snapshot> frames, DryRun.Kind kind, BiFunction<Position, Boolean, Integer> addFrame) {
        List<ChoicePrompt> all = ChoicePrompt.of(promptsIn(frames, kind));
        if (all.isEmpty()) {
            throw new UserError("This run has nothing to ask about, so it cannot have a quiz.");
        }
        Pool<String> sayings = new Pool<>();
        List<Map<String, Object>> questions = new ArrayList<>();
        for (ChoicePrompt each : all) {
            Prompt prompt = each.prompt();
            Map<String, Integer> misconceptions = new HashMap<>();
            each.misconceptions().forEach((chosen, words) -> misconceptions.put(keyOf(chosen), sayings.indexOf(words)));
            questions.add(Map.of(
                    "text",
                    prompt.question().text(),
                    "labels",
                    prompt.blanks().stream().map(Question.Blank::label).toList(),
                    "choices",
                    each.choices().stream()
                            .map(choices -> choices.stream().map(Call::visible).toList())
                            .toList(),
                    "right",
                    each.indexesOf(each.answers()),
                    "misconceptions",
                    misconceptions,
                    "working",
                    sayings.indexOf(prompt.working()),
                    "asked",
                    addFrame.apply(prompt.asked(), prompt.hidesCallers()),
                    "answered",
                    addFrame.apply(prompt.answered(), false)));
        }
        return Map.of("questions", questions, "sayings", sayings.values());
    }

    private static List<Prompt> promptsIn(List<Snapshot> frames, DryRun.Kind kind) {
        Set<Position> positions = frames.stream().map(Snapshot::position).collect(Collectors.toSet());
        return frames.stream()
                .flatMap(frame -> promptsAt(frame, kind).stream())
                .filter(prompt -> positions.containsAll(List.of(prompt.asked(), prompt.answered())))
                .limit(MAX_QUESTIONS)
                .toList();
    }

    private static List<Prompt> promptsAt(Snapshot frame, DryRun.Kind kind) {
        Run run = frame.run();
        if (kind == DryRun.Kind.LINE) {
            BigInteger row = run.trace().detail().orElseThrow().rowsUpTo(frame.position());
            return frame.position().isLine()
                    ? LinePrompts.before(run, row).stream().toList()
                    : List.of();
        }
        if (frame.position().isLine()) {
            return List.of();
        }
        return kind == DryRun.Kind.WORKING ? Prompt.onWorking(run, frame.step()) : Prompt.at(run, frame.step());
    }

    private static String keyOf(List<Integer> chosen) {
        return chosen.stream().map(String::valueOf).collect(Collectors.joining());
    }
}

package hanoi.export;

import hanoi.puzzle.Board;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Run;
import hanoi.puzzle.TextPicture;
import hanoi.table.Now;
import hanoi.table.Sentence;
import hanoi.table.Wording;
import hanoi.trace.Detail;
import hanoi.trace.FoldedStack;
import hanoi.trace.LiveMethod;
import hanoi.trace.Memory;
import hanoi.trace.Moment;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One step for a person to read: what happens, the counts, the pegs and the stack. */
final class StateText {
    private StateText() {}

    static String of(Run run, Now now) {
        Step step = now.step();
        Trace trace = run.trace();
        StringBuilder text = new StringBuilder();
        text.append("Step %s of %s: %s\n"
                .formatted(
                        now.position(),
                        trace.steps(),
                        now.position().isLine()
                                ? "line " + now.moment().orElseThrow().running().line()
                                : step.event().word()));
        text.append(Sentence.of(run, now, true)).append('\n');
        text.append("Moves %s of %s, calls %s of %s, depth %s\n"
                .formatted(step.moves(), trace.moves(), step.calls(), trace.calls(), step.depth()));
        run.game().ifPresent(game -> {
            Board board = game.boardAfter(step.moves());
            text.append('\n').append(TextPicture.of(board)).append("\nPegs, bottom first:\n");
            for (Peg peg : Peg.values()) {
                text.append("  ")
                        .append(Wording.peg(game.puzzle().names(), board, peg))
                        .append('\n');
            }
        });
        if (trace.calls().signum() > 0) {
            text.append("\nCall stack:\n");
            Wording.stack(trace, step)
                    .forEach(line -> text.append("  ").append(line).append('\n'));
        }
        // Skip the variables at a step of the lesson, since the stack above already shows them.
        if (run.lessonPuzzle().isEmpty() || now.position().isLine()) {
            now.moment().ifPresent(moment -> text.append(valuesAt(moment)));
        }
        if (now.moment().isEmpty()) {
            trace.detail()
                    .flatMap(Detail::whyItEnds)
                    .ifPresent(why -> text.append('\n').append(why).append('\n'));
        }
        return text.toString();
    }

    private static String valuesAt(Moment moment) {
        List<LiveMethod> methods = moment.methods();
        StringBuilder text = new StringBuilder();
        for (LiveMethod method :
                methods.subList(Math.max(0, methods.size() - FoldedStack.DEEPEST_UNFOLDED), methods.size())) {
            String owed = method.owed().map(expression -> "owes " + expression).orElse("");
            text.append(line(Wording.nameOf(method), method.variables(), owed, moment));
        }
        text.append(line("Fields", moment.fields(), "", moment));
        return text.isEmpty() ? "" : "\nValues now:\n" + text;
    }

    private static String line(String owner, Map<String, Value> values, String more, Memory memory) {
        List<String> parts = new ArrayList<>();
        values.forEach((name, value) -> parts.add(name + " = " + ValueText.full(value, memory, ValueText.CELL_LENGTH)));
        if (!more.isEmpty()) {
            parts.add(more);
        }
        return parts.isEmpty() ? "" : "  " + owner + ": " + String.join(", ", parts) + "\n";
    }
}

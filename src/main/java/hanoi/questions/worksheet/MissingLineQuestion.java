package hanoi.questions.worksheet;

import hanoi.questions.Listing;
import hanoi.questions.Question;
import hanoi.questions.RandomChoice;
import hanoi.questions.Scheme;
import hanoi.source.call.HiddenData;
import hanoi.subject.Example;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.Position;
import hanoi.trace.SourceFile;
import hanoi.values.ValueText;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** "Complete the missing line": a line that makes a recursive call is left out, and the text says what the method must do. */
record MissingLineQuestion(ExamRun run, SourceFile source, Listing listing) {
    /** For a sheet whose other questions print the subject's own lines. Version codes depend on this list. */
    static final List<Example> OTHER_METHODS =
            List.of(Example.SUM_OF_DIGITS, Example.POWER, Example.REVERSE, Example.ARRAY_SUM);

    private static final int MAX_LINES_QUOTED = 3;

    /** The run must have a recursive call. */
    static MissingLineQuestion of(ExamRun run) {
        SourceFile source = run.root().method().file();
        return new MissingLineQuestion(
                run,
                source,
                Listing.withoutComments(run.run(), run.scheme() == Scheme.TWO ? source : HiddenData.blankedIn(source)));
    }

    /** Empty if every such line, or one just like it, is in {@code printed}. */
    Optional<Question> ask(String lead, List<Listing> printed, Random random) {
        Set<String> taken = printed.stream()
                .flatMap(each -> each.lines().values().stream())
                .map(MissingLineQuestion::withoutNames)
                .collect(Collectors.toSet());
        List<Integer> lines = run.earlySteps().stream()
                .filter(step -> step.event() == Event.ENTER && step.depth() > 1)
                .map(step -> step.stack().get(step.depth() - 1))
                .filter(caller -> caller.file().equals(source))
                .map(Frame::line)
                .distinct()
                .filter(line -> isWholeStatement(line) && !taken.contains(withoutNames(textOf(line))))
                .toList();
        String purpose = purpose();
        if (purpose.isEmpty() || !run.root().finished()) {
            return Optional.empty();
        }
        return RandomChoice.one(lines, random)
                .map(line -> new Question(
                        lead + purpose + " Complete the missing line.",
                        2,
                        run.scheme() == Scheme.TWO
                                ? new Question.MissingLine(listing, line)
                                : new Question.MissingLine(listing.renumbered(), listing.newNumberOf(line))));
    }

    /** Whether it has one statement, all of it, and no other line has the same. */
    private boolean isWholeStatement(int line) {
        SortedMap<Integer, String> before = listing.lines().headMap(line);
        return textOf(line).matches("[^;{}]*;")
                && !before.isEmpty()
                && textOf(before.lastKey()).matches(".*([;{})]|else)")
                && listing.lines().values().stream()
                                .filter(other -> other.strip().equals(textOf(line)))
                                .count()
                        == 1;
    }

    private String textOf(int line) {
        return listing.lines().getOrDefault(line, "").strip();
    }

    private static String withoutNames(String code) {
        return code.replaceAll("\\p{L}\\w*", "x").replaceAll("\\s", "");
    }

    /** The task of an exercise, and what one run gives. */
    String purpose() {
        String task = run.task();
        List<String> printed = CallQuestions.printedLines(run, 2 * MAX_LINES_QUOTED).stream()
                .limit(MAX_LINES_QUOTED)
                .map(ValueText::quoted)
                .toList();
        String example = "";
        if (run.resultLines() > 0
                && run.root().result() != null
                && run.start().startsWith(run.root().method().name() + "(")) {
            example = " For example, " + run.start() + " returns "
                    + run.trace()
                            .detail()
                            .orElseThrow()
                            .workingOf(run.root(), Position.of(run.root().lastStep()))
                            .result()
                    + ".";
        } else if (!printed.isEmpty()) {
            example =
                    " When " + run.start() + " is run, the output starts with " + String.join(", then ", printed) + ".";
        }
        return ((task.isEmpty() ? "" : "Its task is: " + task) + example).strip();
    }
}

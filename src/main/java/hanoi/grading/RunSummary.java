package hanoi.grading;

import static java.util.stream.Collectors.joining;

import hanoi.drawing.Drawing;
import hanoi.recorder.Ending;
import hanoi.recorder.Recording;
import hanoi.subject.ProgramSubject;
import hanoi.table.Wording;
import hanoi.text.Message;
import hanoi.text.Numbers;
import hanoi.trace.Trace;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Says how a program ended and what it printed, for one that no exercise can judge. */
public final class RunSummary {
    private static final int MAX_LINES_QUOTED = 3;
    private static final int MAX_LINE_LENGTH = 80;
    private static final int MAX_RESULT_LENGTH = 200;

    private RunSummary() {}

    public static Message of(ProgramSubject subject) {
        Message explanation = subject.outcome().explanation();
        if (subject.recorded().isEmpty()) {
            return explanation;
        }
        Trace trace = subject.run().trace();
        Recording recording = subject.recorded().get().recording();
        String calls = recording.allCalls() == 0
                ? "without recursion"
                : "after " + Numbers.plural(recording.allCalls(), "call");
        Output output = outputOf(trace, recording);
        String limit = trace.whyItEnds().map(why -> " " + why).orElse("");
        if (subject.result().isPresent()) {
            // The result is printed last, and a string may take several lines.
            long ownLines = subject.result().get().split("\\\\n", -1).length;
            return Message.of(subject.compiled().call().orElse("It") + " returns "
                    + ValueText.shortened(subject.result().get(), MAX_RESULT_LENGTH) + ", " + calls
                    + "." + (output.lines() > ownLines ? " Its output is " + output.quoted() + "." : "") + limit);
        }
        Drawing drawing = subject.run().drawing().orElse(null);
        if (explanation.isEmpty() && drawing != null) {
            return Message.of("It ran to its end " + calls + ", and drew " + (drawing.isCut() ? "more than " : "")
                    + Numbers.plural(drawing.shapes().figures(), "shape") + "."
                    + (output.lines() == 0 ? "" : " It printed " + output.quoted() + ".") + limit);
        }
        if (explanation.isEmpty()) {
            return Message.of("It ran to its end " + calls + ", and printed "
                    + (output.lines() == 0 ? "nothing" : output.quoted()) + "." + limit);
        }
        return explanation.then(
                (output.lines() == 0 ? "" : " By then it had printed " + output.quoted() + ".") + limit);
    }

    /** The first lines that a run printed, and how many there are in all. Typed input is none of them. */
    private record Output(List<String> first, long lines) {
        String quoted() {
            long more = lines - first.size();
            return first.stream()
                            .map(line -> '"' + ValueText.shortened(line, MAX_LINE_LENGTH) + '"')
                            .collect(joining(", "))
                    + (more <= 0 ? "" : " and " + Numbers.plural(more, "more line"));
        }
    }

    private static Output outputOf(Trace trace, Recording recording) {
        List<String> first = new ArrayList<>();
        long lines = 0;
        int recorded = trace.stepAt(trace.steps()).lines().intValue();
        for (int line = 1; line <= recorded; line++) {
            BigInteger number = BigInteger.valueOf(line);
            if (first.size() < MAX_LINES_QUOTED) {
                Wording.printedIn(trace, number).ifPresent(first::add);
                lines = first.size();
            } else if (trace.inputIn(number).isEmpty()
                    || Wording.printedIn(trace, number).isPresent()) {
                lines++;
            }
        }
        Ending.Unrecorded rest = recording.ending().unrecorded().orElse(null);
        if (rest != null) {
            rest.output().lines().limit(MAX_LINES_QUOTED - first.size()).forEach(first::add);
            boolean isMidLine = recording.pieces() > 0 && !recording.endsLine(recording.pieces() - 1);
            lines = Math.max(first.size(), lines + rest.lines() - (isMidLine && rest.lines() > 0 ? 1 : 0));
        }
        return new Output(first, lines);
    }
}

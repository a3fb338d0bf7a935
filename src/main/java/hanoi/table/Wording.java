package hanoi.table;

import static java.util.stream.Collectors.joining;

import hanoi.puzzle.Board;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Phrases that the window and the console share. */
public final class Wording {
    private Wording() {}

    /** Such as {@code hanoi(d=2, from=A, to=C, via=B)}. */
    public static String named(Call call) {
        List<String> parameters = call.method().parameters();
        return IntStream.range(0, parameters.size())
                .mapToObj(i ->
                        parameters.get(i) + "=" + Call.visible(call.arguments().get(i)))
                .collect(joining(", ", call.method().name() + "(", ")"));
    }

    /** What a frame of this step's stack is doing, such as {@code resumes at line 25}. */
    public static String state(Frame frame, Step step) {
        if (frame.call().depth() < step.depth()) {
            return "resumes at line " + frame.resumeLine();
        }
        if (step.event() != Event.RETURN) {
            return "running";
        }
        String result = frame.call().result();
        return result == null ? "returning" : "returning " + Call.visible(result);
    }

    /** The stack from main on, a line for each frame, with a runaway recursion folded. */
    public static List<String> stack(Step step) {
        FoldedStack folded = new FoldedStack(step);
        List<String> lines = folded.shown().stream()
                .map(frame -> (frame.call().isMain()
                                ? frame.call().written()
                                : "call " + frame.call().number() + ": " + named(frame.call()))
                        + ", " + state(frame, step))
                .collect(Collectors.toCollection(ArrayList::new));
        if (folded.hidden() > 0) {
            lines.add(folded.outer().size(), folded.summary());
        }
        return lines;
    }

    /** What a peg holds, bottom first, such as {@code A: 3 2}. */
    public static String peg(PegNames names, Board board, Peg peg) {
        String disks = board.tower(peg).disks().stream()
                .map(disk -> String.valueOf(disk.size()))
                .collect(joining(" "));
        return names.of(peg) + ": " + (disks.isEmpty() ? "empty" : disks);
    }
}

package hanoi.table;

import static java.util.stream.Collectors.joining;

import hanoi.puzzle.Board;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.Step;
import java.util.List;
import java.util.stream.IntStream;

/** Phrases that the window and the console share. */
public final class Wording {
    private Wording() {}

    /** Such as {@code hanoi(d=2, from=A, to=C, via=B)}. */
    public static String named(Call call) {
        List<String> parameters = call.method().parameters();
        return IntStream.range(0, parameters.size())
                .mapToObj(i -> parameters.get(i) + "=" + call.arguments().get(i))
                .collect(joining(", ", call.method().name() + "(", ")"));
    }

    /** What a frame of this step's stack is doing, such as {@code resumes at line 25}. */
    public static String state(Frame frame, Step step) {
        if (frame.call().depth() < step.depth()) {
            return "resumes at line " + frame.resumeLine();
        }
        return step.event() == Event.RETURN ? "returning" : "running";
    }

    /** What a peg holds, bottom first, such as {@code A: 3 2}. */
    public static String peg(PegNames names, Board board, Peg peg) {
        String disks = board.tower(peg).disks().stream()
                .map(disk -> String.valueOf(disk.size()))
                .collect(joining(" "));
        return names.of(peg) + ": " + (disks.isEmpty() ? "empty" : disks);
    }
}

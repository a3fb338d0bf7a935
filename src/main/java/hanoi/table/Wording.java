package hanoi.table;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;

import hanoi.puzzle.Board;
import hanoi.puzzle.Job;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.FoldedStack;
import hanoi.trace.Frame;
import hanoi.trace.LiveMethod;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Phrases that the window and the console share. */
public final class Wording {
    private static final int MAX_CLOSING_LINES = 20;

    private Wording() {}

    /** The stack from main on, a line for each frame, with a runaway recursion folded. */
    public static List<String> stack(Trace trace, Step step) {
        FoldedStack folded = new FoldedStack(step);
        List<String> lines = new ArrayList<>();
        for (Frame frame : folded.shown()) {
            Call call = frame.call();
            lines.add((call.isMain()
                            ? nameOfBottom(trace, step)
                            : "call " + call.number() + ": " + heading(trace, call, step))
                    + ", " + step.stateOf(frame));
        }
        if (folded.hidden() > 0) {
            lines.add(folded.outer().size(), folded.summary());
        }
        return lines;
    }

    /** The bottom frame's line is in whichever method started the recursion. */
    private static String nameOfBottom(Trace trace, Step step) {
        return step.depth() == 0
                ? trace.call(ZERO).written()
                : trace.nameOfCaller(step.stack().get(1).call());
    }

    /** What a program without moves prints after its last call has returned. That is often its answer, and it has no step. */
    public static List<String> closingOutput(Trace trace) {
        Step end = trace.stepAt(trace.steps());
        List<String> lines = new ArrayList<>();
        if (end.event() == Event.RETURN && end.depth() == 1 && trace.moves().signum() == 0) {
            BigInteger before = trace.stepAt(end.number().subtract(ONE)).lines();
            for (BigInteger line = before.add(ONE); line.compareTo(end.lines()) <= 0; line = line.add(ONE)) {
                if (lines.size() == MAX_CLOSING_LINES) {
                    lines.add("…");
                    break;
                }
                printedIn(trace, line).ifPresent(lines::add);
            }
        }
        return lines;
    }

    /** A line of the console without what was typed in it. Empty if all of it was typed. */
    public static Optional<String> printedIn(Trace trace, BigInteger line) {
        String text = trace.line(line).text();
        String typed = trace.inputIn(line);
        if (typed.isEmpty() || !text.endsWith(typed)) {
            return Optional.of(text);
        }
        return Optional.of(text.substring(0, text.length() - typed.length())).filter(prompt -> !prompt.isEmpty());
    }

    /** {@code halve(k=12)} would be false once k is 6, so such a call is written as it was made: {@code halve(12)}. */
    private static String heading(Trace trace, Call call, Step step) {
        return trace.parametersAt(call, step).equals(call.arguments()) ? call.named() : call.written();
    }

    /** Such as {@code 1,023} or {@code 1,023.2}. */
    public static String position(Position position) {
        return Numbers.withCommas(position.step()) + (position.isLine() ? "." + position.line() : "");
    }

    /** Such as {@code Step 12.3 of 37}. */
    public static String stepOf(Position position, Trace trace) {
        return "Step " + position(position) + " of " + (trace.whyItEnds().isPresent() ? "the first " : "")
                + Numbers.withCommas(trace.steps());
    }

    /** Such as {@code Call 7}, {@code main} or {@code merge}. */
    public static String nameOf(LiveMethod method) {
        if (method.isRecursiveCall()) {
            return "Call " + method.call();
        }
        return method.depth() == 0 ? ofStart(method.name()) : method.name();
    }

    /** Whether call 0 is a main. If not, it stands for a typed call or for statements outside the methods. */
    public static boolean hasMain(Trace trace) {
        return trace.call(ZERO).method().name().equals("main");
    }

    /** The outermost method as the subject of a sentence. */
    static String ofStart(String name) {
        return name.equals("start") ? "The run" : name;
    }

    /** A call as the subject of a sentence, such as {@code Call 1, solve(3, A, C, B),}. */
    public static String subject(Call call) {
        return "Call " + call.number() + ", " + call.written() + ",";
    }

    /** What a peg holds, bottom first, such as {@code A: 3 2}. */
    public static String peg(PegNames names, Board board, Peg peg) {
        String disks = board.tower(peg).disks().stream()
                .map(disk -> String.valueOf(disk.size()))
                .collect(joining(" "));
        return names.of(peg) + ": " + (disks.isEmpty() ? "empty" : disks);
    }

    /** All three, such as {@code A: 3 2. B: empty. C: 1}. */
    public static String pegs(PegNames names, Board board) {
        return Arrays.stream(Peg.values()).map(peg -> peg(names, board, peg)).collect(joining(". "));
    }

    /** The disks and the badges, for a screen reader. */
    public static String scene(PegNames names, Board board, Optional<Job> job) {
        String roles = job.stream()
                .flatMap(each -> each.roles().stream())
                .map(role -> " " + role.name() + " is " + names.of(role.peg()) + ".")
                .collect(joining());
        return "Disks, bottom first. " + pegs(names, board) + "." + roles;
    }
}

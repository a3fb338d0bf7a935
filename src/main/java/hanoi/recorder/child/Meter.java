package hanoi.recorder.child;

import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.recorder.child.protocol.Effort;
import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.protocol.StopReason;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods that a program calls while it runs a case of an exercise. They only count, so the run is nearly as quick as a plain one. */
@SuppressWarnings("NonFinalStaticField") // the program uses some directly
public final class Meter {
    static final class TooManySteps extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final int MAX_CALLS_NOTED = 300;
    private static final int LETTERS_PER_STEP = 256;

    /** What a call that is left out returns, if it returns a number or a boolean. */
    public static int standIn;

    // A program whose growth is counted changes these itself, which is three times as fast as a call.
    public static long calls;
    public static long lines;
    public static int depth;
    public static int deepest;

    private static final List<List<String>> NOTED = new ArrayList<>();
    private static String notedMethod = "";
    private static long stepsLeft = Long.MAX_VALUE;
    private static long rounds;
    private static long starts;
    private static int firstLoop;
    private static int cutDepth;
    private static int maxDepth = StopReason.MAX_DEPTH;
    private static int[] switches = new int[0];
    private static @Nullable Thread thread;

    private Meter() {}

    /** Counts from zero, within the limits of this case. */
    static void start(CaseRequest request) {
        reset();
        stepsLeft = request.limits().steps();
        maxDepth = request.limits().depth();
        cutDepth = request.mode().cutDepth;
        standIn = request.mode() == CaseMode.CUT_WITH_ONES ? 1 : 0;
        notedMethod =
                request.mode() == CaseMode.WITH_INNER_CALLS ? request.target().method() : "";
    }

    /** Counts from zero, without limits. */
    static void reset() {
        NOTED.clear();
        notedMethod = "";
        stepsLeft = Long.MAX_VALUE;
        calls = 0;
        lines = 0;
        rounds = 0;
        starts = 0;
        depth = 0;
        deepest = 0;
        firstLoop = Protocol.NONE;
        cutDepth = 0;
        maxDepth = StopReason.MAX_DEPTH;
    }

    static void switchOn(List<Integer> numbers) {
        switches = new int[numbers.size()];
        for (int i = 0; i < switches.length; i++) {
            switches[i] = numbers.get(i);
        }
    }

    /** Whether any switch from {@code first} to {@code last} is on. A program that holds many edits asks this to choose among them. */
    public static boolean isOn(int first, int last) {
        for (int on : switches) {
            if (on >= first && on <= last) {
                return true;
            }
        }
        return false;
    }

    static Effort effort() {
        return new Effort(calls, rounds, starts, deepest, firstLoop, lines);
    }

    /** The encoded arguments of the first calls of the marked method. */
    static List<List<String>> notedCalls() {
        return List.copyOf(NOTED);
    }

    static boolean isInRecursion() {
        return depth > 0;
    }

    /** A recursive method starts. Returns true if the call is to be left out. It follows one thread at a time. */
    public static boolean enter() {
        if (depth == 0) {
            thread = Thread.currentThread();
            starts++;
        } else if (Thread.currentThread() != thread) {
            deepest = Math.max(deepest, 2);
            return false;
        }
        if (depth == maxDepth) {
            throw new StackOverflowError();
        }
        if (depth + 1 == cutDepth) {
            return true;
        }
        step();
        calls++;
        deepest = Math.max(deepest, ++depth);
        return false;
    }

    /** A program whose growth is counted has just raised {@link #depth}. */
    public static void noteDepth() {
        if (depth > deepest) {
            goDeeper();
        }
    }

    private static void goDeeper() {
        if (depth > maxDepth) {
            depth--;
            throw new StackOverflowError();
        }
        deepest = depth;
    }

    public static void leave() {
        if (depth > 0 && Thread.currentThread() == thread) {
            depth--;
        }
    }

    /** The loop with this number goes round. */
    public static void round(int loop) {
        if (rounds++ == 0) {
            firstLoop = loop;
        }
        step();
    }

    /** An edited method has joined this text. One that doubles its text in each call must run out of steps before it fills the memory. */
    public static void joined(String text) {
        stepsLeft -= text.length() / LETTERS_PER_STEP;
    }

    /** A recursive method of a model solution starts with these arguments. */
    public static void note(@Nullable Object[] arguments, String method) {
        if (method.equals(notedMethod) && NOTED.size() < MAX_CALLS_NOTED && Thread.currentThread() == thread) {
            NOTED.add(CaseLog.encoded(arguments));
        }
    }

    private static void step() {
        if (--stepsLeft < 0) {
            throw new TooManySteps();
        }
    }
}

package hanoi.recorder.child.screen;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.child.protocol.StopReason;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The screen of one run. It names no class of AWT, because most programs do not draw and should not wait for those to load. */
public final class Screen {
    /** Receives what a run draws. */
    public interface Log {
        /** False past the limit, when shapes need not be worked out. */
        boolean takesShapes();

        void drew(byte[] shape, boolean startsAPage);

        boolean isInRecursion();

        void stop(StopReason reason, @Nullable Throwable thrown, String message, StackTraceElement[] where);

        void halt(StopReason reason, StackTraceElement[] where);
    }

    /** A loop that has asked for the mouse this often, and has drawn nothing in between, will wait for ever. */
    private static final int MAX_POLLS = 10_000;

    private static volatile @Nullable Screen current;

    final Log log;
    /** Each paints one window that is shown, if that needs it. */
    final List<Runnable> windows = new CopyOnWriteArrayList<>();
    /** The page on show. */
    volatile @Nullable Page page;

    int polls;
    private final Queue<Runnable> later = new ConcurrentLinkedQueue<>();
    private boolean isCatchingUp;

    private Screen(Log log) {
        this.log = log;
    }

    public static void reportTo(Log log) {
        current = new Screen(log);
    }

    static Screen get() {
        return requireNonNull(current);
    }

    /** Does what Swing's thread would do while the program pauses or after its main: the waiting tasks, and then the painting. */
    public static void catchUp() {
        Screen screen = get();
        if (screen.isCatchingUp || screen.log.isInRecursion()) {
            return;
        }
        screen.isCatchingUp = true;
        for (Runnable task = screen.later.poll(); task != null; task = screen.later.poll()) {
            task.run();
        }
        for (Runnable window : screen.windows) {
            window.run();
        }
        screen.isCatchingUp = false;
    }

    public static void invokeLater(Runnable task) {
        get().later.add(task);
    }

    public static void invokeAndWait(Runnable task) {
        task.run();
    }

    /** Ends the run, and names what we do not have. The program cannot catch that. */
    public static Error lacks(String name) {
        Error error = new Error(name);
        get().log.stop(StopReason.UNSUPPORTED, null, name, error.getStackTrace());
        return error;
    }

    /** The program asks whether the mouse or a key is pressed. It never is. */
    public static boolean poll() {
        Screen screen = get();
        if (!screen.log.isInRecursion() && ++screen.polls > MAX_POLLS) {
            screen.log.halt(StopReason.FINISHED, new StackTraceElement[0]);
        }
        return false;
    }

    /** The member that the JVM did not find in one of our stand-ins, such as "getImage". Empty for any other problem. */
    public static String missingIn(Throwable problem) {
        String message = String.valueOf(problem.getMessage());
        if (problem instanceof NoSuchMethodError && message.contains("(")) {
            String name = message.substring(0, message.indexOf('('));
            name = name.substring(name.lastIndexOf('.') + 1);
            return name.equals("<init>") ? "this constructor" : "the method " + name;
        }
        boolean isOfAStandIn = message.replace('/', '.').contains(Screen.class.getPackageName());
        boolean isMisuse = problem instanceof LinkageError || problem instanceof ClassCastException;
        return isOfAStandIn && isMisuse ? "a window that can be used in this way" : "";
    }
}

package hanoi.recorder.child;

import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.child.screen.Screen;
import org.jspecify.annotations.Nullable;

/** Receives what one run prints, and how it ends. */
interface RunLog extends Screen.Log {
    /** The flags are those of the {@link Protocol}. Plain output has none. */
    void print(byte[] bytes, int offset, int length, int flags);

    boolean hasEnded();

    /** Time that the run may take beyond its limit, because we have slowed it down. */
    long extraMillis();

    /** Notes why the run has ended. Only the first reason counts. */
    @Override
    void stop(StopReason reason, @Nullable Throwable thrown, String message, StackTraceElement[] where);

    /** Tells the parent JVM how the run ended, once. The parent may then start the next run. */
    void sendEnd();

    /** Ends the run and the JVM at once, so that no {@code catch} or {@code finally} can delay it. */
    @Override
    default void halt(StopReason reason, StackTraceElement[] where) {
        try {
            stop(reason, null, "", where);
            sendEnd();
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** The innermost frame that is the program's own, and has a line. */
    static StackTraceElement placeIn(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            // The program's loader has no name, and its classes are in no module.
            boolean ours = frame.getModuleName() != null || frame.getClassLoaderName() != null;
            if (!ours && frame.getLineNumber() > 0) {
                return frame;
            }
        }
        return new StackTraceElement("", "", null, 0);
    }
}

package hanoi.recorder.child;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.screen.Screen;
import hanoi.recorder.child.values.TreeReader;
import hanoi.values.Quoting;
import hanoi.values.ValueTree;
import hanoi.values.ValueWriter;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The methods that the instrumented program calls. A site is the number of a call's position in the source. */
@SuppressWarnings("NonFinalStaticField") // the program writes the sites directly, which costs one instruction
public final class Probe {
    private static final long MAX_SKIPPED_MILLIS = 2000;
    private static final int MAX_RESULT_LENGTH = 1000;

    /** The site that the running recursive method has reached. */
    public static int innerSite;
    /** The site that the last non-recursive method reached. */
    public static int outerSite;

    /** False once a run has written too much to be followed. */
    static boolean followsData;

    /** What the typed call returned, as a value is written. Empty if there is none. */
    static String result = "";

    private static @Nullable EventLogger log;

    private Probe() {}

    static void reportTo(EventLogger next) {
        log = next;
        followsData = true;
        result = "";
        innerSite = Protocol.NONE;
        outerSite = Protocol.NONE;
    }

    public static void enter(@Nullable Object[] arguments, @Nullable Object receiver, int method) {
        requireNonNull(log).enter(method, receiver, arguments);
    }

    public static void returned(@Nullable Object result, int site) {
        requireNonNull(log).returned(site, true, result);
    }

    public static void returned(int site) {
        requireNonNull(log).returned(site, false, null);
    }

    public static void thrown(Throwable problem) {
        requireNonNull(log).thrown(problem);
    }

    /** The typed call has returned this. Returns the text to print for it. */
    public static Object result(@Nullable Object value) {
        ValueTree tree = TreeReader.forPrinting(value);
        String quoted = tree.text(Quoting.JAVA);
        result = quoted.length() > MAX_RESULT_LENGTH ? ValueWriter.cutAt(quoted, MAX_RESULT_LENGTH) : quoted;
        return tree.text(Quoting.PRINTED);
    }

    /** A field has been given a value. A static one has no owner. */
    public static void stored(@Nullable Object owner, @Nullable Object value, int field, boolean constructing) {
        requireNonNull(log).stored(field, owner, value, constructing);
    }

    /** An array or a collection has been made. */
    public static void created(Object object) {
        if (followsData) {
            requireNonNull(log).created(object);
        }
    }

    /** A collection or an array is about to be changed by the JDK, or just has been. */
    public static void changed(@Nullable Object object) {
        if (followsData && object != null) {
            requireNonNull(log).changed(object);
        }
    }

    public static void storing(@Nullable Object array, int index, int value) {
        if (followsData && DataLogger.isFollowed(array, index)) {
            storing(array, index, array instanceof char[] ? (Object) (char) value : (Object) value);
        }
    }

    public static void storing(@Nullable Object array, int index, @Nullable Object value) {
        if (followsData && DataLogger.isFollowed(array, index)) {
            requireNonNull(log).storing(requireNonNull(array), index, value);
        }
    }

    /** A field is about to be set to one of the program's own objects, such as the top of a linked stack. */
    public static void linking(@Nullable Object owner, @Nullable Object value, int field) {
        if (followsData && owner != null) {
            requireNonNull(log).storing(owner, field, value);
        }
    }

    /** Stands in for {@code Thread.sleep}: a pause that slows an animation down would only use up the time limit. */
    public static void sleep(long millis) throws InterruptedException {
        Screen.catchUp();
        if (millis < 0 || millis > MAX_SKIPPED_MILLIS) {
            Thread.sleep(millis);
        }
    }

    /** The same for {@link TimeUnit#sleep}. */
    public static void sleep(TimeUnit unit, long time) throws InterruptedException {
        sleep(Math.max(0, unit.toMillis(time)));
    }
}

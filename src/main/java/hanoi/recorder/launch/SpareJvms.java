package hanoi.recorder.launch;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Child JVMs that wait for another program, since starting one takes longer than most runs. Each program has a class
 * loader of its own, and a JVM in which one may have left something behind never comes here.
 */
public final class SpareJvms {
    private static final int MAX_COUNT = Runtime.getRuntime().availableProcessors() + 1;
    private static final int MAX_IDLE_SECONDS = 60;

    /** A JVM gets a new one each time that it comes back, so the timer of an earlier wait cannot end it. */
    private static final class Spare {
        final ChildJvm jvm;

        Spare(ChildJvm jvm) {
            this.jvm = jvm;
        }
    }

    private static final Deque<Spare> WAITING = new ArrayDeque<>();

    private SpareJvms() {}

    /** The one that was used last, whose code is the most likely to be compiled. */
    static synchronized Optional<ChildJvm> take() {
        return Optional.ofNullable(WAITING.pollLast()).map(spare -> spare.jvm);
    }

    static synchronized void keep(ChildJvm jvm) {
        Spare spare = new Spare(jvm);
        WAITING.addLast(spare);
        if (WAITING.size() > MAX_COUNT) {
            end(WAITING.getFirst());
        }
        CompletableFuture.delayedExecutor(MAX_IDLE_SECONDS, SECONDS, Runnable::run)
                .execute(() -> end(spare));
    }

    public static synchronized void endAll() {
        List.copyOf(WAITING).forEach(SpareJvms::end);
    }

    public static synchronized List<Long> processIds() {
        return WAITING.stream().map(spare -> spare.jvm.processId()).toList();
    }

    private static synchronized void end(Spare spare) {
        if (WAITING.remove(spare)) {
            spare.jvm.close();
        }
    }
}

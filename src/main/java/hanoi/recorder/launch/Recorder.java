package hanoi.recorder.launch;

import hanoi.io.OwnJar;
import hanoi.recorder.Ending;
import hanoi.recorder.EventReader;
import hanoi.recorder.Recording;
import hanoi.recorder.child.TimeLimit;
import hanoi.recorder.child.protocol.CaseReply;
import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.recorder.child.protocol.RunLimits;
import hanoi.recorder.child.protocol.RunRequest;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.instrument.EntryPoint;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.recorder.instrument.LineTable;
import hanoi.recorder.instrument.MeteredProgram;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs programs, as often as wanted. An interrupt cancels a run, with a {@link CancellationException}. */
public final class Recorder implements AutoCloseable {
    // The child enforces the time limit itself. This extra wait is for a child that is stuck.
    private static final Duration GRACE = Duration.ofSeconds(3);
    // The child does not count the time that it takes to compare values.
    private static final Duration GRACE_WITH_LINES = Duration.ofSeconds(10);

    /** Once a case has run out of time, each later one gets the time limit divided by this. */
    private static final int SHARE_AFTER_A_HANG = 10;

    private final Optional<Path> folder;
    private final boolean isShared;
    private @Nullable ChildJvm child;
    /** The classes that we have sent the child last. Null if the child is new. */
    private @Nullable Map<String, byte[]> sent;

    /** Writes a request to the child, and reads its answer. */
    private interface Exchange<T> {
        T with(DataOutputStream requests, DataInputStream answers) throws IOException;
    }

    /** Starts a JVM of its own in the program's folder at once, so that it is ready when the program has been compiled. */
    public Recorder(Optional<Path> folder) throws IOException {
        this(folder, ChildJvm.start(folder), false);
    }

    private Recorder(Optional<Path> folder, ChildJvm child, boolean isShared) {
        this.folder = folder;
        this.child = child;
        this.isShared = isShared;
    }

    /** Takes one of the {@link SpareJvms} if it can. It is not for a trusted program, which could leave anything behind. */
    public static Recorder shared() throws IOException {
        ChildJvm spare = SpareJvms.take().orElse(null);
        if (spare == null) {
            return new Recorder(Optional.empty(), ChildJvm.start(Optional.empty()), true);
        }
        Recorder recorder = new Recorder(Optional.empty(), spare, true);
        recorder.sent = Map.of();
        return recorder;
    }

    /**
     * Runs the program to its end or to a limit, from its main or any method whose arguments are plain values.
     *
     * @throws IOException if no JVM can be started
     */
    public Recording record(
            InstrumentedProgram program, EntryPoint start, String input, List<String> arguments, RunLimits limits)
            throws IOException {

        int fields = program.fields().size();
        RunRequest request = new RunRequest(
                start.className(),
                start.method(),
                start.descriptor(),
                arguments,
                asTyped(input),
                program.readsToTheEnd(),
                fields,
                limits,
                program.lines().orElse(LineTable.NONE).forChild());
        if (program.jdkUse().keepsState() && isWarm()) {
            endJvm();
        }
        boolean isNew = !isWarm();
        EventReader reader = new EventReader(program);
        Duration limit = Duration.ofMillis(limits.millis() + limits.extraMillis())
                .plus(program.lines().isPresent() ? GRACE_WITH_LINES : GRACE);
        Ending ending = exchange(
                program.classes(),
                limit,
                (requests, answers) -> {
                    requests.writeBoolean(false);
                    request.writeTo(requests);
                    requests.flush();
                    return reader.readFrom(answers);
                },
                Ending::of);
        if (!ending.reason().leavesJvmUsable() || program.jdkUse().keepsState()) {
            endJvm();
        }
        if (ending.reason() == StopReason.LOST && (!isNew || OwnJar.problem().isPresent())) {
            // The last run has ended the JVM.
            return record(program, start, input, arguments, limits);
        }
        return reader.recording(start.shownName(), start.header(), ending);
    }

    /** Input as a terminal gives it, with a line break at its end. */
    public static String asTyped(String input) {
        return input.isEmpty() || input.endsWith("\n") ? input : input + "\n";
    }

    /**
     * Runs cases of an exercise, and gives a reply for each. A case that ends the JVM costs no other case.
     * If the cases try edits, the replies end with that one, since the next hundred may all do the same.
     *
     * @throws IOException if no JVM can be started
     */
    public List<CaseReply> runCases(MeteredProgram program, List<CaseRequest> cases) throws IOException {
        List<CaseReply> replies = new ArrayList<>();
        if (program.changesTheJdk && isWarm()) {
            endJvm();
        }
        while (replies.size() < cases.size()
                && (replies.isEmpty() || cases.get(0).switches().isEmpty())) {
            boolean isNew = !isWarm();
            boolean hasHung = replies.stream().anyMatch(reply -> reply.end().reason() == StopReason.OUT_OF_TIME);
            List<CaseRequest> left = cases.subList(replies.size(), cases.size()).stream()
                    .map(each -> hasHung ? each.within(each.limits().millis() / SHARE_AFTER_A_HANG) : each)
                    .toList();
            Duration limit = GRACE.plusMillis(
                    left.stream().mapToLong(each -> each.limits().millis()).sum());
            List<CaseReply> read = exchange(
                    program.classes,
                    limit,
                    (requests, answers) -> {
                        requests.writeBoolean(true);
                        CaseRequest.writeAll(left, requests);
                        requests.flush();
                        return readReplies(answers, left.size());
                    },
                    reason -> reason == StopReason.LOST ? List.of() : List.of(CaseReply.of(reason)));
            replies.addAll(read);
            if (read.isEmpty() && isNew && OwnJar.problem().isEmpty()) {
                replies.add(CaseReply.of(StopReason.LOST));
            }
            if (read.size() < left.size()
                    || !read.get(read.size() - 1).end().reason().leavesJvmUsable()
                    || program.changesTheJdk) {
                endJvm();
            }
        }
        return replies;
    }

    /** Fewer than were asked for, if the child has ended. */
    private static List<CaseReply> readReplies(DataInputStream answers, int count) {
        List<CaseReply> replies = new ArrayList<>();
        try {
            while (replies.size() < count) {
                replies.add(CaseReply.readFrom(answers));
            }
            return replies;
        } catch (IOException childIsGone) {
            return replies;
        }
    }

    /** Whether its JVM has run something and is still there, so that the next run starts at once. */
    public boolean isWarm() {
        return sent != null;
    }

    /** Sends the classes, unless the child has them, and then a request. {@code ifStopped} gives the answer of a child that is gone or stuck. */
    private <T> T exchange(
            Map<String, byte[]> classes, Duration limit, Exchange<T> exchange, Function<StopReason, T> ifStopped)
            throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The run was cancelled.");
        }
        boolean isNew = !isWarm();
        Map<String, byte[]> unsent = classes.equals(sent) ? Map.of() : classes;
        sent = classes;
        ChildJvm jvm = child == null ? ChildJvm.start(folder) : child;
        child = jvm;
        FutureTask<T> run = new FutureTask<>(() -> {
            try {
                RunRequest.writeClasses(unsent, jvm.requests);
                return exchange.with(jvm.requests, jvm.events);
            } catch (IOException childIsGone) {
                if (isNew) {
                    throw childIsGone;
                }
                return ifStopped.apply(StopReason.LOST);
            }
        });
        // Reading a pipe cannot be interrupted, and waiting for another thread can.
        Thread readerThread = new Thread(run, "recorder");
        readerThread.setDaemon(true);
        readerThread.start();
        return await(run, limit.multipliedBy(TimeLimit.BACKSTOP))
                .orElseGet(() -> ifStopped.apply(StopReason.OUT_OF_TIME));
    }

    /** Empty if the child is stuck. */
    private <T> Optional<T> await(Future<T> run, Duration limit) throws IOException {
        try {
            for (long ticks = limit.toMillis() / TimeLimit.TICK_MILLIS; ticks > 0; ticks--) {
                try {
                    return Optional.of(run.get(TimeLimit.TICK_MILLIS, TimeUnit.MILLISECONDS));
                } catch (
                        TimeoutException
                                stillRunning) { // Only the ticks count, so that a suspended machine loses nothing.
                }
            }
            endJvm();
            run.get();
            return Optional.empty();
        } catch (InterruptedException e) {
            endJvm();
            Thread.currentThread().interrupt();
            throw new CancellationException("The run was cancelled.");
        } catch (ExecutionException e) {
            endJvm();
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw new IOException("the JVM that was to run it did not answer", e);
        }
    }

    /** A shared JVM goes on to the next recorder. A run that fails or is cancelled has ended it already. */
    @Override
    public void close() {
        if (child != null && isShared) {
            SpareJvms.keep(child);
            child = null;
            sent = null;
        }
        endJvm();
    }

    private void endJvm() {
        if (child != null) {
            child.close();
            child = null;
            sent = null;
        }
    }
}

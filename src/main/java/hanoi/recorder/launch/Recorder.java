package hanoi.recorder.launch;

import hanoi.io.OwnJar;
import hanoi.recorder.Ending;
import hanoi.recorder.EventReader;
import hanoi.recorder.Recording;
import hanoi.recorder.child.TimeLimit;
import hanoi.recorder.child.protocol.RunLimits;
import hanoi.recorder.child.protocol.RunRequest;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.instrument.EntryPoint;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.recorder.instrument.LineTable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Runs programs, as often as wanted. An interrupt cancels a run, with a {@link CancellationException}. */
public final class Recorder implements AutoCloseable {
    // The child enforces the time limit itself. This extra wait is for a child that is stuck.
    private static final Duration GRACE = Duration.ofSeconds(3);
    // The child does not count the time that it takes to compare values.
    private static final Duration GRACE_WITH_LINES = Duration.ofSeconds(10);

    private final Optional<Path> folder;
    private @Nullable ChildJvm child;
    /** The program that the child has run last. */
    private @Nullable InstrumentedProgram sent;

    /** Starts a JVM in the program's folder at once, so that it is ready when the program has been compiled. */
    public Recorder(Optional<Path> folder) throws IOException {
        this.folder = folder;
        child = ChildJvm.start(folder);
    }

    /**
     * Runs the program to its end or to a limit, from its main or any method whose arguments are plain values.
     *
     * @throws IOException if no JVM can be started
     */
    public Recording record(
            InstrumentedProgram program, EntryPoint start, String input, List<String> arguments, RunLimits limits)
            throws IOException {
        String typed = input.isEmpty() || input.endsWith("\n") ? input : input + "\n";
        int fields = program.fields().size();
        RunRequest request = new RunRequest(
                start.className(),
                start.method(),
                start.descriptor(),
                arguments,
                typed,
                program.readsToTheEnd(),
                fields,
                limits,
                program.lines().orElse(LineTable.NONE).forChild());
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The run was cancelled.");
        }
        if (program.jdkUse().keepsState() && isWarm()) {
            close();
        }
        boolean isNew = sent == null;
        Map<String, byte[]> classes =
                sent != null && sent.classes().equals(program.classes()) ? Map.of() : program.classes();
        sent = program;
        ChildJvm jvm = child == null ? ChildJvm.start(folder) : child;
        child = jvm;
        EventReader reader = new EventReader(program);
        FutureTask<Ending> run = new FutureTask<>(() -> {
            try {
                RunRequest.writeClasses(classes, jvm.requests);
                request.writeTo(jvm.requests);
                jvm.requests.flush();
            } catch (IOException childIsGone) {
                if (isNew) {
                    throw childIsGone;
                }
                return Ending.of(StopReason.LOST);
            }
            return reader.readFrom(jvm.events);
        });
        // Reading a pipe cannot be interrupted, and waiting for another thread can.
        Thread readerThread = new Thread(run, "recorder");
        readerThread.setDaemon(true);
        readerThread.start();
        Ending ending = await(
                run,
                Duration.ofMillis(limits.millis() + limits.extraMillis())
                        .plus(program.lines().isPresent() ? GRACE_WITH_LINES : GRACE)
                        .multipliedBy(TimeLimit.BACKSTOP));
        if (!ending.reason().leavesJvmUsable() || program.jdkUse().keepsState()) {
            close();
        }
        if (ending.reason() == StopReason.LOST && (!isNew || OwnJar.problem().isPresent())) {
            // The last run has ended the JVM.
            return record(program, start, input, arguments, limits);
        }
        return reader.recording(start.shownName(), start.header(), ending);
    }

    /** Whether its JVM has run something and is still there, so that the next run starts at once. */
    public boolean isWarm() {
        return sent != null;
    }

    private Ending await(Future<Ending> run, Duration limit) throws IOException {
        try {
            for (long ticks = limit.toMillis() / TimeLimit.TICK_MILLIS; ticks > 0; ticks--) {
                try {
                    return run.get(TimeLimit.TICK_MILLIS, TimeUnit.MILLISECONDS);
                } catch (
                        TimeoutException
                                stillRunning) { // Only the ticks count, so that a suspended machine loses nothing.
                }
            }
            close();
            run.get();
            return Ending.of(StopReason.OUT_OF_TIME);
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
            throw new CancellationException("The run was cancelled.");
        } catch (ExecutionException e) {
            close();
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw new IOException("the JVM that was to run it did not answer", e);
        }
    }

    @Override
    public void close() {
        if (child != null) {
            child.close();
            child = null;
            sent = null;
        }
    }
}

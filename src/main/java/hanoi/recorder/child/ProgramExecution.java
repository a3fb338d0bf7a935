package hanoi.recorder.child;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.protocol.RunRequest;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.child.values.PlainArguments;
import hanoi.recorder.child.values.TreeReader;
import java.io.OutputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One run, with freshly loaded classes. This thread starts the program's thread, and watches the time limit. */
final class ProgramExecution extends Thread {
    // Enough for the greatest depth, whatever else a frame calls.
    private static final long STACK_BYTES = 32L << 20;
    private static final int MAX_DETAIL_LENGTH = 300;

    private final RunRequest request;
    private final ClassLoader loader;
    private final EventLogger log;
    private final LineLogger lines;
    private final ScriptedInput input;
    /** Released when the heap is full, so that there is memory left to report it. */
    @SuppressWarnings("UnusedVariable")
    private byte[] reserve = new byte[1 << 21];

    ProgramExecution(RunRequest request, ClassLoader loader, OutputStream out) {
        // A thread without a name would take "Thread-0" from the program.
        super("watcher");
        this.request = request;
        this.loader = loader;
        lines = new LineLogger(out, request.sites());
        log = new EventLogger(out, request.fields(), lines);
        input = new ScriptedInput(request.input().getBytes(UTF_8), request.readsToTheEnd(), log);
    }

    @Override
    public void run() {
        Probe.reportTo(log);
        LineProbe.log = lines;
        if (request.limits().onlyCounts()) {
            log.startCounting();
        }
        System.setIn(input);
        System.setOut(new CapturedOutput(log, 0));
        System.setErr(new CapturedOutput(log, Protocol.INPUT_OR_ERROR));

        ThreadGroup group = new ThreadGroup("program") {
            @Override
            public void uncaughtException(Thread thread, Throwable problem) {
                crash(problem);
            }
        };
        Thread main = new Thread(group, new Launch(), "main", STACK_BYTES);
        Thread onExit = new Thread(
                new Runnable() {
                    @Override
                    public void run() {
                        log.end(StopReason.EXITED, "", "", main.getStackTrace());
                    }
                },
                "exit");
        Runtime.getRuntime().addShutdownHook(onExit);
        main.start();
        awaitAll(group);
        Runtime.getRuntime().removeShutdownHook(onExit);
        log.end(StopReason.FINISHED, "", Probe.result, new StackTraceElement[0]);
        // A daemon thread that is still running must not get into the next run.
        if (group.activeCount() > 0) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Waits as a JVM does: for every thread that is no daemon. */
    private void awaitAll(ThreadGroup group) {
        TimeLimit limit = new TimeLimit(request.limits().millis());
        for (Thread busy = anyRunning(group); busy != null; busy = anyRunning(group)) {
            boolean hadEnded = log.hasEnded();
            try {
                busy.join(TimeLimit.TICK_MILLIS);
            } catch (InterruptedException e) {
                log.halt(StopReason.LOST, busy.getStackTrace());
            }
            long extra = lines.comparingMillis()
                    + (log.isCounting() ? request.limits().extraMillis() : 0);
            // A program that goes on after its run has ended must not get into the next run.
            if (busy.isAlive() && (hadEnded || limit.tick(isWaiting(group), extra))) {
                reserve = new byte[0];
                log.halt(StopReason.OUT_OF_TIME, busy.getStackTrace());
            }
        }
    }

    private static boolean isWaiting(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount() + 1];
        for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i].getState() == Thread.State.RUNNABLE) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable Thread anyRunning(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount() + 1];
        for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
            if (!threads[i].isDaemon()) {
                return threads[i];
            }
        }
        return null;
    }

    private void crash(Throwable thrown) {
        reserve = new byte[0];
        Throwable problem = thrown;
        while ((problem instanceof InvocationTargetException || problem instanceof ExceptionInInitializerError)
                && problem.getCause() != null) {
            problem = problem.getCause();
        }
        if (problem instanceof ScriptedInput.NoMoreInput) {
            return;
        }
        StopReason reason = StopReason.EXCEPTION;
        if (problem instanceof StackOverflowError) {
            reason = StopReason.STACK_OVERFLOW;
        } else if (problem instanceof OutOfMemoryError) {
            reason = StopReason.OUT_OF_MEMORY;
        } else if (input.hasEnded() && problem.getClass() == NoSuchElementException.class) {
            reason = StopReason.NEEDS_INPUT;
        }
        String message = Objects.requireNonNullElse(problem.getMessage(), "");
        message = message.substring(0, Math.min(message.length(), MAX_DETAIL_LENGTH));
        log.stop(reason, problem.getClass().getSimpleName(), message, problem.getStackTrace());
        // After a plain crash of the only thread, the JVM can run the next case.
        if (!reason.leavesJvmUsable()
                || requireNonNull(Thread.currentThread().getThreadGroup()).activeCount() > 1) {
            log.halt(reason, problem.getStackTrace());
        }
    }

    /** Starts the program by the rules of Java 25, which also allow a main that is not static or takes nothing. */
    private final class Launch implements Runnable {
        @Override
        public void run() {
            try {
                Class<?> type = Class.forName(request.className(), true, loader);
                java.lang.reflect.Method start = entryPointOf(type);
                start.setAccessible(true);
                Object target = null;
                if (!Modifier.isStatic(start.getModifiers())) {
                    Constructor<?> constructor = type.getDeclaredConstructor();
                    constructor.setAccessible(true);
                    target = constructor.newInstance();
                }
                if (start.invoke(target, argumentsFor(start)) instanceof Object[] values
                        && request.descriptor().isEmpty()) {
                    sendCaseValues(values, type);
                }
            } catch (ReflectiveOperationException problem) {
                crash(problem);
            }
        }

        /** Sends what a case has left behind: its result and its arguments, and then the static fields of its class. */
        private void sendCaseValues(@Nullable Object[] values, Class<?> type) throws IllegalAccessException {
            for (int i = 0; i < values.length; i++) {
                log.caseValue(i, "", TreeReader.forComparing(values[i]));
            }
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(true);
                    log.caseValue(Protocol.NONE, field.getName(), TreeReader.forComparing(field.get(null)));
                }
            }
        }

        private Object[] argumentsFor(java.lang.reflect.Method start) {
            if (!request.descriptor().isEmpty()) {
                return PlainArguments.of(start.getParameterTypes(), request.arguments());
            }
            return start.getParameterCount() == 0
                    ? new Object[0]
                    : new Object[] {request.arguments().toArray(new String[0])};
        }

        private java.lang.reflect.Method entryPointOf(Class<?> type) throws NoSuchMethodException {
            if (!request.descriptor().isEmpty()) {
                return type.getDeclaredMethod(
                        request.method(),
                        MethodType.fromMethodDescriptorString(request.descriptor(), loader)
                                .parameterArray());
            }
            try {
                return type.getDeclaredMethod(request.method(), String[].class);
            } catch (NoSuchMethodException takesNothing) {
                return type.getDeclaredMethod(request.method());
            }
        }
    }
}

package hanoi.recorder.child;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.child.screen.Screen;
import hanoi.recorder.child.screen.ScreenCalls;
import java.awt.Graphics;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a program on a thread of its own, and watches for its end, a crash and the time limit. */
final class Watcher {
    // Enough for the greatest depth, whatever else a frame calls.
    private static final long STACK_BYTES = 32L << 20;
    private static final int MAX_DETAIL_LENGTH = 300;

    /** One group serves all runs, since Java 17 never lets go of a group. */
    private static final ThreadGroup PROGRAM = new ThreadGroup("program") {
        @Override
        public void uncaughtException(Thread thread, Throwable problem) {
            requireNonNull(current).crash(problem);
        }
    };

    private static volatile @Nullable Watcher current;

    /** Released when the heap is full, so that there is memory left to report it. */
    @SuppressWarnings("UnusedVariable")
    private static byte[] reserve = new byte[1 << 21];

    /** What the program's thread does. */
    interface Launch {
        void run() throws ReflectiveOperationException;
    }

    private final RunLog log;
    private final ScriptedInput input;
    private volatile boolean outlivesMain;

    Watcher(RunLog log, String input, boolean readsToTheEnd) {
        this.log = log;
        this.input = new ScriptedInput(input.getBytes(UTF_8), readsToTheEnd, log);
    }

    /** Returns when the end has been sent. It ends the JVM instead, if that cannot be used again. */
    void run(Launch launch, long millis) {
        current = this;
        Screen.reportTo(log);
        System.setIn(input);
        System.setOut(new CapturedOutput(log, 0));
        System.setErr(new CapturedOutput(log, Protocol.INPUT_OR_ERROR));
        // These are no lambdas, because a JVM's first lambda takes longer than most runs.
        Runnable program = new Runnable() {
            @Override
            public void run() {
                try {
                    launch.run();
                    outlivesMain = threadsOfTheProgram().size() > 1;
                    Screen.catchUp();
                } catch (ReflectiveOperationException problem) {
                    crash(problem);
                }
            }
        };
        Thread main = new Thread(PROGRAM, program, "main", STACK_BYTES);
        Thread onExit = new Thread("exit") {
            @Override
            public void run() {
                log.stop(StopReason.EXITED, null, "", main.getStackTrace());
                log.sendEnd();
            }
        };
        Runtime.getRuntime().addShutdownHook(onExit);
        main.start();
        TimeLimit limit = new TimeLimit(millis);
        awaitAll(limit);
        if (outlivesMain && !log.hasEnded()) {
            // Another thread may have asked for a repaint since.
            new Thread(PROGRAM, Screen::catchUp, "main", STACK_BYTES).start();
            awaitAll(limit);
        }
        Runtime.getRuntime().removeShutdownHook(onExit);
        // A daemon thread that is still running must not get into the next run.
        if (!threadsOfTheProgram().isEmpty()) {
            log.halt(StopReason.FINISHED, new StackTraceElement[0]);
        }
        current = null;
        log.stop(StopReason.FINISHED, null, "", new StackTraceElement[0]);
        log.sendEnd();
    }

    /** Calls a main by the rules of Java 25, which also allow one that is not static or takes nothing. A paint method may take its place. */
    static void callMain(Class<?> type, String name, List<String> arguments) throws ReflectiveOperationException {
        if (name.startsWith("paint")) {
            Method paint = type.getDeclaredMethod(name, Graphics.class);
            ScreenCalls.show(paint, receiverFor(paint));
            return;
        }
        Method main;
        try {
            main = type.getDeclaredMethod(name, String[].class);
        } catch (NoSuchMethodException takesNothing) {
            main = type.getDeclaredMethod(name);
        }
        main.setAccessible(true);
        main.invoke(
                receiverFor(main),
                main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments.toArray(new String[0])});
    }

    /** A new object to call the method on, or null for a static method. */
    static @Nullable Object receiverFor(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Waits as a JVM does: for every thread that is no daemon. */
    private void awaitAll(TimeLimit limit) {
        for (Thread busy = anyRunning(); busy != null; busy = anyRunning()) {
            boolean hadEnded = log.hasEnded();
            try {
                busy.join(TimeLimit.TICK_MILLIS);
            } catch (InterruptedException e) {
                log.halt(StopReason.LOST, busy.getStackTrace());
            }
            // A program that goes on after its run has ended must not get into the next run.
            if (busy.isAlive() && (hadEnded || limit.tick(isWaiting(), log.extraMillis()))) {
                reserve = new byte[0];
                log.halt(StopReason.OUT_OF_TIME, busy.getStackTrace());
            }
        }
    }

    private static boolean isWaiting() {
        for (Thread thread : threadsOfTheProgram()) {
            if (thread.getState() == Thread.State.RUNNABLE) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable Thread anyRunning() {
        for (Thread thread : threadsOfTheProgram()) {
            if (!thread.isDaemon()) {
                return thread;
            }
        }
        return null;
    }

    /** Without the threads that Swing starts for itself. They run none of the program's code. */
    private static List<Thread> threadsOfTheProgram() {
        Thread[] threads = new Thread[PROGRAM.activeCount() + 1];
        List<Thread> own = new ArrayList<>();
        for (int i = PROGRAM.enumerate(threads) - 1; i >= 0; i--) {
            if (!threads[i].getName().startsWith("AWT-")
                    && !threads[i].getName().equals("TimerQueue")) {
                own.add(threads[i]);
            }
        }
        return own;
    }

    private void crash(Throwable thrown) {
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
            reserve = new byte[0];
            reason = StopReason.OUT_OF_MEMORY;
        } else if (problem instanceof Meter.TooManySteps) {
            reason = StopReason.TOO_MANY_STEPS;
        } else if (input.hasEnded() && problem.getClass() == NoSuchElementException.class) {
            reason = StopReason.NEEDS_INPUT;
        }
        String message = Objects.requireNonNullElse(problem.getMessage(), "");
        message = message.substring(0, Math.min(message.length(), MAX_DETAIL_LENGTH));
        String missing = Screen.missingIn(problem);
        if (!missing.isEmpty()) {
            reason = StopReason.UNSUPPORTED;
            message = missing;
        }
        log.stop(reason, problem, message, problem.getStackTrace());
        // After a plain crash of the only thread, the JVM can run the next case.
        if (!reason.leavesJvmUsable() || threadsOfTheProgram().size() > 1) {
            log.halt(reason, problem.getStackTrace());
        }
    }
}

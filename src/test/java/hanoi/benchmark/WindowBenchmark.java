package hanoi.benchmark;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.Fixtures;
import hanoi.playback.Playback;
import hanoi.playback.Speed;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.trace.Detail;
import hanoi.trace.Position;
import hanoi.ui.Visualizer;
import java.awt.Toolkit;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;

/** The part of the benchmark that needs a display. */
public final class WindowBenchmark {
    private static final int JUMPS = 600;
    private static final int WARM_UP_ROUNDS = 3;
    private static final int STEPS_PLAYED = 1_000_000;
    private static final int IDLE_SECONDS = 5;

    private final Visualizer visualizer = new Visualizer(Puzzle.of(4), ZERO);
    private final Random random = new Random(1);

    private WindowBenchmark() {
        JFrame frame = new JFrame();
        frame.setJMenuBar(visualizer.menuBar());
        frame.add(visualizer);
        frame.setSize(1440, 860);
        frame.setVisible(true);
        // With no animation between two steps.
        visualizer.getActionMap().get("animation").actionPerformed(null);
    }

    public static void main(String[] args) throws Exception {
        StartUpBenchmark.run();
        WindowBenchmark window = onEventThread(WindowBenchmark::new);
        double[] cold = window.jumps(64);
        Stopwatch.print(
                "the 95th percentile of the first " + JUMPS + " jumps at 64 disks, with no warm-up",
                cold[JUMPS * 95 / 100],
                "a frame at 60 Hz",
                1 / 60.0,
                2);
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            window.jumps(4);
            window.jumps(64);
        }
        double[] small = window.jumps(4);
        double[] large = window.jumps(64);
        Stopwatch.print(
                "a jump with all panes repainted, 64 disks, median", large[JUMPS / 2], "4 disks", small[JUMPS / 2], 3);
        Stopwatch.print("its 95th percentile", large[JUMPS * 95 / 100], "a frame at 60 Hz", 1 / 60.0, 1);
        window.play();
        window.compareLinesWithCalls("64 disks", Run.solving(Puzzle.of(64)));
        Submission sort = Submission.of(SubmittedFile.ofText("Student.java", LinesBenchmark.mergeSort(32, 1110)));
        window.compareLinesWithCalls(
                "a sort of a million lines",
                Subject.open(sort, RunOptions.DEFAULT).run());
        window.compareDrawingWithPuzzle();
        System.exit(0);
    }

    private void compareDrawingWithPuzzle() throws Exception {
        Run drawing = Subject.open(Submission.of(SubmittedFile.ofText("Student.java", """
                //CALL 5, 0.5, 0.5, 0.34
                void rings(int n, double x, double y, double r) {
                    if (n == 0) {
                        StdDraw.circle(x, y, r);
                        return;
                    }
                    for (int i = 0; i < 10; i++) {
                        rings(n - 1, x + r * Math.cos(i * Math.PI / 5), y + r * Math.sin(i * Math.PI / 5), r * 0.3);
                    }
                }
                """)), RunOptions.DEFAULT)
                .run();
        jumps(drawing, false);
        Stopwatch.print(
                "a jump in a drawing of "
                        + drawing.drawing().orElseThrow().shapes().figures() + " shapes, in 512 MB, median",
                jumps(drawing, false)[JUMPS / 2],
                "4 disks",
                jumps(4)[JUMPS / 2],
                2);
    }

    private void compareLinesWithCalls(String name, Run run) throws Exception {
        jumps(run, false);
        jumps(run, true);
        double byCalls = jumps(run, false)[JUMPS / 2];
        Stopwatch.print(
                "a jump to a line in " + name + ", median", jumps(run, true)[JUMPS / 2], "to a step", byCalls, 2);
    }

    private double[] jumps(int disks) throws Exception {
        return jumps(Run.solving(Puzzle.of(disks)), false);
    }

    private double[] jumps(Run run, boolean byLines) throws Exception {
        Detail detail = run.trace().detail().orElseThrow();
        SwingUtilities.invokeAndWait(() -> {
            visualizer.playback().open(run, ZERO);
            visualizer.playback().setByLines(byLines);
        });
        double[] seconds = new double[JUMPS];
        for (int i = 0; i < JUMPS; i++) {
            seconds[i] = onEventThread(() -> {
                BigInteger step = Fixtures.anyStep(run.trace(), random);
                BigInteger row = new BigInteger(96, random).mod(detail.rows()).add(ONE);
                long start = System.nanoTime();
                visualizer.playback().seek(byLines ? detail.row(row).position() : Position.of(step));
                RepaintManager.currentManager(visualizer).validateInvalidComponents();
                visualizer.paintImmediately(0, 0, visualizer.getWidth(), visualizer.getHeight());
                RepaintManager.currentManager(visualizer).markCompletelyClean(visualizer);
                Toolkit.getDefaultToolkit().sync();
                return (System.nanoTime() - start) / 1e9;
            });
        }
        Arrays.sort(seconds);
        return seconds;
    }

    private void play() throws Exception {
        Playback playback = visualizer.playback();
        playTo(playback, STEPS_PLAYED / 10);
        long before = heapInUse();
        playTo(playback, STEPS_PLAYED);
        System.out.printf(
                Locale.ROOT,
                "heap in use before a million steps: %.1f MB; after: %.1f MB%n",
                before / 1e6,
                heapInUse() / 1e6);
        long thread = onEventThread(() -> Arrays.stream(
                        ManagementFactory.getThreadMXBean().dumpAllThreads(false, false))
                .filter(info ->
                        info.getThreadName().equals(Thread.currentThread().getName()))
                .findFirst()
                .orElseThrow()
                .getThreadId());
        long busy = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread);
        TimeUnit.SECONDS.sleep(IDLE_SECONDS);
        System.out.printf(
                Locale.ROOT,
                "the event thread's processor time in %d paused seconds: %.1f ms%n",
                IDLE_SECONDS,
                (ManagementFactory.getThreadMXBean().getThreadCpuTime(thread) - busy) / 1e6);
    }

    private static void playTo(Playback playback, int step) throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            playback.seek(ZERO);
            playback.setSpeed(new Speed(Speed.FASTEST));
            playback.play();
        });
        while (onEventThread(() -> playback.snapshot().step().number().intValue()) < step) {
            TimeUnit.MILLISECONDS.sleep(50);
        }
        SwingUtilities.invokeAndWait(playback::pause);
    }

    private static long heapInUse() throws InterruptedException {
        for (int i = 0; i < 3; i++) {
            System.gc();
            // Long enough for what the painters keep for a few seconds to go.
            TimeUnit.MILLISECONDS.sleep(1800);
        }
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static <T> T onEventThread(Callable<T> work) throws InterruptedException, ExecutionException {
        FutureTask<T> task = new FutureTask<>(work);
        SwingUtilities.invokeLater(task);
        return task.get();
    }
}

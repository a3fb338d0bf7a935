package hanoi.ui.growth;

import hanoi.explain.Comparison;
import hanoi.growth.Counter;
import hanoi.growth.Curve;
import hanoi.growth.Proposal;
import hanoi.growth.Sizes;
import hanoi.subject.ProgramSubject;
import hanoi.submission.ReadErrors;
import hanoi.text.UserError;
import hanoi.ui.widget.LatestTask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;

/** Counts one or two programs in the background, and gives each count to the event thread as it comes. */
final class GrowthJob {
    /** One program to count. Its {@code call} has an n in it, or is empty to have one proposed. */
    record Order(String title, ProgramSubject program, String call) {}

    /** What has been counted so far. {@code calls} has the call of each curve. */
    record Progress(List<String> calls, String sizes, List<Curve> curves) {
        static final Progress NONE = new Progress(List.of(), "", List.of());
    }

    private static final String NO_SIZE =
            "Hanoi sees no size in this call. Type one with n in it, such as sum(random(n), 0).";

    private final LatestTask task = new LatestTask("growth");
    private Object ticket = new Object();

    /** Blank {@code sizes} are proposed. {@code onEnd} gets what went wrong, or an empty text. */
    void start(List<Order> orders, String sizes, Consumer<Progress> onProgress, Consumer<String> onEnd) {
        Object own = new Object();
        ticket = own;
        Consumer<Progress> publish = progress -> SwingUtilities.invokeLater(() -> {
            if (own.equals(ticket)) {
                onProgress.accept(progress);
            }
        });
        task.start(
                () -> {
                    try {
                        return ReadErrors.explained(() -> count(orders, sizes, publish));
                    } catch (UserError doesNotFit) {
                        return doesNotFit.message().text();
                    }
                },
                onEnd);
    }

    private static String count(List<Order> orders, String typed, Consumer<Progress> publish) throws IOException {
        List<String> calls = new ArrayList<>();
        List<Counter> counters = new ArrayList<>();
        for (Order order : orders) {
            String like = order.call().isBlank()
                            && !calls.isEmpty()
                            && !order.program()
                                    .sources()
                                    .equals(orders.get(0).program().sources())
                    ? Comparison.callLike(calls.get(0), order.program().sources())
                    : order.call();
            calls.add(
                    like.isBlank()
                            ? Proposal.callFor(order.program()).orElseThrow(() -> new UserError(NO_SIZE))
                            : like);
            counters.add(new Counter(
                    order.program().sources(),
                    calls.get(calls.size() - 1),
                    order.program().options()));
        }
        Sizes sizes = typed.isBlank() ? proposedFor(counters) : Sizes.parse("n", typed);
        // Two calls of one program are named by those calls, which now have an n.
        List<Curve> curves = new ArrayList<>(IntStream.range(0, orders.size())
                .mapToObj(i -> new Curve(
                        orders.get(i).title().endsWith(")")
                                ? calls.get(i)
                                : orders.get(i).title(),
                        List.of(),
                        ""))
                .toList());
        publish.accept(new Progress(calls, sizes.text(), List.copyOf(curves)));
        List<String> remarks = new ArrayList<>();
        // The second is usually the quicker, so its curve is there while the first one grows.
        for (int i = curves.size() - 1; i >= 0; i--) {
            int which = i;
            String remark = counters.get(i).count(sizes, count -> {
                curves.set(which, curves.get(which).with(count));
                publish.accept(new Progress(calls, sizes.text(), List.copyOf(curves)));
                return true;
            });
            remarks.add(
                    0,
                    remark.isEmpty() || curves.size() == 1
                            ? remark
                            : curves.get(i).subject() + ": " + remark);
        }
        return String.join(" ", remarks).strip();
    }

    /** Those of the program that can go least far. */
    private static Sizes proposedFor(List<Counter> counters) throws IOException {
        List<Sizes> all = new ArrayList<>();
        for (Counter counter : counters) {
            all.add(Proposal.sizesFor(counter));
        }
        int least = all.stream()
                .mapToInt(sizes -> Collections.min(sizes.all()))
                .max()
                .orElseThrow();
        Sizes shortest = Collections.min(all, Comparator.comparing(sizes -> Collections.max(sizes.all())));
        return new Sizes(shortest.all().stream()
                .filter(n -> n >= Math.min(least, Collections.max(shortest.all())))
                .toList());
    }

    boolean isBusy() {
        return task.isBusy();
    }

    void stop() {
        ticket = new Object();
        task.cancel();
    }
}

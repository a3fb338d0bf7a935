package hanoi.draw;

import static java.math.BigInteger.ZERO;

import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.Part;
import hanoi.trace.Printed;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The parts of a call that are drawn. A loop can make thousands, so only one page around the current step is drawn. A
 * {@linkplain #isGap gap} stands for the parts before and after it.
 */
public final class VisibleParts {
    private static final int PAGE = 24;
    private static final String GAP = "gap";

    private VisibleParts() {}

    /** {@code max} is how many parts there may be before any is left out. */
    public static List<Part> partsOf(Trace trace, Call call, Step step, int max) {
        List<Part> all = trace.partsOf(call);
        if (all.size() <= max) {
            return all;
        }
        int begun = Collections.binarySearch(
                all, new Printed(step.number(), "", ZERO, ""), Comparator.comparing(Part::firstStep));
        int first = Math.max(0, begun >= 0 ? begun : -begun - 2) / PAGE * PAGE;
        int end = Math.min(all.size(), first + PAGE);
        List<Part> shown = new ArrayList<>(all.subList(first, end));
        if (first > 0) {
            shown.add(0, gap(all.get(first - 1), first, "earlier"));
        }
        if (end < all.size()) {
            shown.add(gap(all.get(end), all.size() - end, "later"));
        }
        return shown;
    }

    public static boolean isGap(Part part) {
        return part instanceof Printed line && line.note().equals(GAP);
    }

    /** Clicking a gap goes to the nearest hidden part. */
    public static Part gap(BigInteger step, String text) {
        return new Printed(step, text, ZERO, GAP);
    }

    private static Part gap(Part neighbour, int count, String when) {
        return gap(neighbour.firstStep(), "… " + Numbers.withCommas(count) + " " + when);
    }
}

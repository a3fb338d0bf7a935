package hanoi.draw.tree;

import hanoi.draw.TextMeasurer;
import hanoi.puzzle.Run;
import hanoi.trace.Trace;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;

/** The labels and the scale with which a whole tree fits an area. Labels are shortened before anything is folded. */
public record TreeFit(TreeOptions options, double scale) {
    /**
     * The smallest scales that can be read.
     *
     * @param shortLabels a number or two can be read at a smaller size than a whole call
     */
    public record LeastScales(double wholeLabels, double shortLabels) {}

    /** Empty if it has to be folded. */
    public static Optional<TreeFit> of(
            Run run, TreeOptions options, Rectangle2D area, LeastScales least, TextMeasurer measurer) {
        Function<TreeOptions, TreeFit> fit = chosen ->
                new TreeFit(chosen, TreeLayout.scaleToFit(run, chosen, area.getWidth(), area.getHeight(), measurer));
        TreeFit whole = fit.apply(options);
        if (whole.scale >= least.wholeLabels) {
            return Optional.of(whole);
        }
        ShortLabels labels = shortLabelsFor(run).orElse(null);
        if (labels == null) {
            return Optional.empty();
        }
        return Optional.of(fit.apply(options.with(labels)))
                .filter(found -> found.scale >= (least.wholeLabels + least.shortLabels) / 2)
                .or(() -> Optional.of(fit.apply(options.with(labels.withoutResults())))
                        .filter(found -> found.scale >= least.shortLabels));
    }

    /** For a tree that has to be folded even so. The labels of a Tower say more than its shape then, so they stay whole. */
    public static TreeOptions forFolding(Run run, TreeOptions options) {
        return shortLabelsFor(run)
                .filter(any -> run.game().isEmpty())
                .map(options::with)
                .orElse(options);
    }

    /** A chain of calls is too tall and not too wide, so short labels would not help it. */
    private static Optional<ShortLabels> shortLabelsFor(Run run) {
        Trace trace = run.trace();
        return trace.calls().compareTo(BigInteger.valueOf(trace.greatestDepth())) > 0
                ? ShortLabels.of(trace)
                : Optional.empty();
    }
}

package hanoi.ui.layout;

import hanoi.puzzle.Run;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Set;

/**
 * What the current run has, which decides the panes that are shown and their places.
 *
 * @param panes the panes that the run has something for
 * @param longNumbers whether its numbers are so long that the dry run needs most of the window's width
 * @param chain whether no call makes more than one call, so that its tree is a line
 */
record RunContents(Set<Pane> panes, boolean longNumbers, boolean chain) {
    private static final int SHORT_NUMBER_BITS = 26;

    static RunContents of(Run run) {
        Set<Pane> panes = EnumSet.allOf(Pane.class);
        panes.removeIf(pane -> !pane.spec.appliesTo.test(run));
        return new RunContents(panes, run.trace().steps().bitLength() > SHORT_NUMBER_BITS, isChain(run.trace()));
    }

    /** A call that prints has that print beside its inner call in the tree. */
    private static boolean isChain(Trace trace) {
        return trace.calls().equals(BigInteger.valueOf(trace.greatestDepth()))
                && trace.steps().compareTo(trace.calls().shiftLeft(1)) <= 0
                && (trace.call(BigInteger.ZERO).finished()
                        || trace.steps().compareTo(trace.calls().add(BigInteger.ONE)) <= 0);
    }

    boolean hasContentFor(Pane pane) {
        return panes.contains(pane);
    }

    boolean calls() {
        return hasContentFor(Pane.TREE);
    }

    boolean pegs() {
        return hasContentFor(Pane.PEGS);
    }

    boolean data() {
        return hasContentFor(Pane.DATA);
    }

    boolean drawsWithoutPegs() {
        return hasContentFor(Pane.DRAWING) && !pegs();
    }

    /** The data then takes the place of the pegs, and needs more room: a sort shows its array and a copy. */
    boolean dataWithoutPegs() {
        return data() && !pegs();
    }
}

package hanoi.grading.reference;

import hanoi.source.syntax.CaseCall;
import hanoi.subject.CaseRun;
import java.util.Comparator;

/**
 * One case, and what the model does in it.
 *
 * @param index its place among the cases that a program is compiled with
 * @param call for a main, its arguments are the input
 * @param hidden whether students must not see it
 */
record Case(int index, CaseCall call, boolean hidden, CaseRun model) {
    /** The smallest first. */
    static final Comparator<Case> BY_SIZE = Comparator.comparingLong(
                    (Case each) -> each.model().effort().calls())
            .thenComparingInt(each -> each.call().written("").length());
}

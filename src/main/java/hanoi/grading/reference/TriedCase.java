package hanoi.grading.reference;

import hanoi.source.syntax.CaseCall;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseRun;
import hanoi.subject.RunOutcome;
import hanoi.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * What an answer did in one stated case. It holds only texts, so that a whole class's cases fit in memory.
 *
 * @param texts of the first thing that differs, or else that is compared
 * @param breakOff why the run did not return, unless it was meant to throw
 * @param secondTime how it goes wrong after other calls, if it is right by itself
 */
record TriedCase(
        CaseCall call,
        boolean hidden,
        Difference.Texts texts,
        List<Difference> differences,
        Optional<RunOutcome> breakOff,
        Optional<Difference> secondTime) {
    static TriedCase of(Case each, CaseRun run, Checker checker, OwnWords words) {
        List<Difference> differences = checker.differencesIn(each, run, words);
        boolean wasToThrow =
                each.model().outcome() instanceof CaseOutcome.Threw && run.outcome() instanceof CaseOutcome.Threw;
        Optional<RunOutcome> breakOff = wasToThrow ? Optional.empty() : run.breakOff();
        Difference.Texts texts = differences.stream()
                .min(Comparator.comparing(difference -> !difference.isWrong()))
                .map(Difference::texts)
                .orElseGet(() -> new Difference.Texts(checker.expectedText(each), checker.textOf(run)));
        if (breakOff.isPresent()) {
            texts = new Difference.Texts(
                    texts.expected(), Words.of(breakOff.get().status()));
        }
        return new TriedCase(each.call(), each.hidden(), texts, differences, breakOff, Optional.empty());
    }

    /** Whether it fails, whatever the teacher decides. */
    boolean isWrong() {
        return differences.stream().anyMatch(Difference::isWrong);
    }

    TriedCase withDifferences(UnaryOperator<Difference> change) {
        return new TriedCase(
                call, hidden, texts, differences.stream().map(change).toList(), breakOff, secondTime);
    }

    TriedCase wrongTheSecondTime(Difference difference) {
        return new TriedCase(call, hidden, difference.texts(), differences, breakOff, Optional.of(difference));
    }
}

package hanoi.grading.reference;

import static java.util.Objects.requireNonNull;

import hanoi.exercise.ExercisePart;
import hanoi.exercise.Rules;
import hanoi.fix.edits.ModelCode;
import hanoi.recorder.child.protocol.CaseReply;
import hanoi.source.call.Cases;
import hanoi.subject.CaseOutcome;
import hanoi.values.Quoting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One marked method of a model, or its main.
 *
 * @param number its place among the parts
 * @param toCompile empty for a main
 * @param code what a fix may take from the model
 */
record ModelPart(
        int number,
        ExercisePart spec,
        Optional<Cases> toCompile,
        AllCases cases,
        Checker checker,
        Set<Trait> traits,
        ModelCode code) {
    /**
     * Each list has its smallest case first.
     *
     * @param stated the teacher's. Only these cost marks
     * @param derived the model's inner calls, and variations of the stated cases. They may lie outside the task
     * @param large made up to show how the work grows, if the task asks for efficiency
     */
    record AllCases(List<Case> stated, List<Case> derived, List<Case> large) {
        List<Case> statedAndDerived() {
            return Stream.concat(stated.stream(), derived.stream()).toList();
        }
    }

    /** What the model's own runs have shown. */
    enum Trait {
        RECURSIVE,
        /** Its results go wrong if its deeper calls are left out. So an answer's should too. */
        NEEDS_DEEP_CALLS,
        /** It gives the same when it is called again. */
        REPEATS,
        /** It gives the same when it is called again on the same object. */
        REPEATS_ON_AN_OBJECT,
        /** It gives different things in different cases. */
        VARIES
    }

    String name() {
        return spec.name();
    }

    Rules rules() {
        return spec.rules();
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** The greatest number of recursive calls that it has on the stack at one time. */
    int deepest() {
        return cases.statedAndDerived().stream()
                .mapToInt(each -> each.model().effort().deepest())
                .max()
                .orElseThrow();
    }

    CaseNames names() {
        return new CaseNames(name(), toCompile.isEmpty());
    }

    /** What the method returns for some arguments, both as a trace has them. Only of cases that a hint may show. */
    Map<List<String>, String> results() {
        Map<List<String>, String> results = new HashMap<>();
        for (Case each : checker.hasOneRightResult() ? cases.statedAndDerived() : List.<Case>of()) {
            CaseOutcome.Returned run = each.model().returned().orElse(null);
            if (run != null && !each.hidden() && each.call().receiver().isEmpty()) {
                results.put(
                        run.before().values().stream()
                                .map(tree -> tree.text(Quoting.JAVA))
                                .toList(),
                        requireNonNull(run.after().get(CaseReply.RESULT)).text(Quoting.JAVA));
            }
        }
        return results;
    }

    /** A sentence for the teacher if all the stated cases give the same, so that a constant would pass them. */
    Optional<String> remarkOnWeakCases() {
        Set<String> stated = cases.stated().stream().map(checker::expectedText).collect(Collectors.toSet());
        return cases.derived().stream()
                .filter(each -> stated.size() == 1 && !stated.contains(checker.expectedText(each)))
                .findFirst()
                .map(each -> "The cases of " + name()
                        + " are weak, since one fixed result would pass them. Add a line such as "
                        + names().asComment(each.call()));
    }
}

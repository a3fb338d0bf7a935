package hanoi.grading.reference;

import hanoi.exercise.ExerciseSpec;
import hanoi.subject.Cases;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Map;

/**
 * A model solution, and the cases that it gives. They depend only on its text, so they are the same for every student and every run.
 *
 * @param cases the smallest first
 * @param results what the marked method returns for some arguments, both as a trace has them
 */
record Model(
        SourceFile source,
        ExerciseSpec spec,
        List<Case> cases,
        boolean isRecursive,
        Map<List<String>, String> results) {
    /** The cases as a student's program is compiled with them. */
    Cases toCompile() {
        return CaseInput.casesOf(cases.stream().map(Case::input).toList(), spec);
    }
}

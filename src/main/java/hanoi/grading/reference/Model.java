package hanoi.grading.reference;

import hanoi.exercise.GivenCode;
import hanoi.source.call.CaseHelpers;
import hanoi.source.call.Cases;
import hanoi.trace.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A model solution, and the cases that it gives. They depend only on its text, so they are the same for every student and every run. */
record Model(String name, List<ModelPart> parts, GivenCode given, List<SourceFile> sources) {
    /** The cases as a student's program is compiled with them. A main needs none. */
    Map<Integer, Cases> toCompile() {
        Map<Integer, Cases> all = new HashMap<>();
        parts.forEach(part -> part.toCompile().ifPresent(cases -> all.put(part.number(), cases)));
        return all;
    }

    /** The names that the cases and their helpers use. */
    Set<String> namesInCases() {
        Set<String> names = new HashSet<>();
        for (Cases cases : toCompile().values()) {
            cases.calls().forEach(call -> names.addAll(CaseHelpers.namesIn(call.receiver() + " " + call.arguments())));
            cases.helpers().members().values().forEach(code -> names.addAll(CaseHelpers.namesIn(code)));
        }
        return names;
    }

    /** A part's share of the marks, from 0 to 1. */
    double weightOf(ModelPart part) {
        return part.rules().points().orElse(1)
                / parts.stream()
                        .mapToDouble(each -> each.rules().points().orElse(1))
                        .sum();
    }
}

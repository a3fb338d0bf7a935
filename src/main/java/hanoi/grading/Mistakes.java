package hanoi.grading;

import hanoi.hints.Hints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A class at a glance: the students who made the same mistake, the commonest mistake first. */
public record Mistakes(String what, List<String> students) {
    /** A student is in one group for each method that is not right. */
    public static List<Mistakes> in(List<Report> reports) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        for (Report report : reports) {
            for (String what : of(report)) {
                groups.computeIfAbsent(what, key -> new ArrayList<>())
                        .add(report.files().student().name());
            }
        }
        return groups.entrySet().stream()
                .map(group -> new Mistakes(group.getKey(), List.copyOf(group.getValue())))
                .sorted(Comparator.comparingInt(group -> -group.students().size()))
                .toList();
    }

    /** They name no line and no variable, since those differ from student to student. */
    private static List<String> of(Report report) {
        if (report.passed()) {
            return List.of();
        }
        if (report.parts().isEmpty()) {
            Hints hints = report.findings().hints();
            String kind = hints.fix()
                    .filter(fix -> hints.kind().endsWith(fix.kindInWords()))
                    .map(fix -> fix.kind().sentence)
                    .orElse(hints.kind());
            return List.of(kind.isEmpty() ? "The verdict is " + report.verdict() + "." : kind);
        }
        return report.parts().stream()
                .flatMap(part -> part.mistake().stream())
                .distinct()
                .toList();
    }
}

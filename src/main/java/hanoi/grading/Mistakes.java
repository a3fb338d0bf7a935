package hanoi.grading;

import hanoi.hints.Diagnosis;
import hanoi.values.ValueText;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** A class at a glance: the students who made the same mistake, the commonest mistake first. */
public record Mistakes(String what, List<String> students) {
    public static List<Mistakes> in(List<Report> reports) {
        return reports.stream()
                .filter(report -> !report.passed())
                .collect(Collectors.groupingBy(
                        Mistakes::of,
                        LinkedHashMap::new,
                        Collectors.mapping(report -> report.files().student().name(), Collectors.toList())))
                .entrySet()
                .stream()
                .map(group -> new Mistakes(group.getKey(), group.getValue()))
                .sorted(Comparator.comparingInt(group -> -group.students().size()))
                .toList();
    }

    /** It names no line and no variable, since those differ from student to student. */
    private static String of(Report report) {
        CaseResult failure = report.firstFailure().orElse(null);
        if (report.grade() == Grade.WRONG && !report.brokeOff() && failure != null) {
            return failure.call() + " gives " + ValueText.shortened(failure.got(), 60) + ", not "
                    + ValueText.shortened(failure.expected(), 60) + ".";
        }
        if (report.grade() == Grade.UNDECIDED) {
            return "For you to decide: "
                    + report.questions().stream()
                            .map(question -> question.kind().description() + ".")
                            .distinct()
                            .collect(Collectors.joining(" "));
        }
        if (report.grade() == Grade.NOT_RECURSIVE) {
            return "The results are right, but recursion does not do the work.";
        }
        return report.findings().diagnosis().map(Diagnosis::what).orElse("The verdict is " + report.verdict() + ".");
    }
}

package hanoi.export.gradebook;

import hanoi.submission.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Moodle's grading worksheet for one assignment. Its headings are in the teacher's language, but its columns are always in this order: the
 * participant, the name and other ids unless marking is blind, the status, the group if there are groups, the grade, the maximum or the scale,
 * some dates, and the comments.
 */
final class MoodleLayout {
    /** Such as {@code Participant 11}. */
    private static final String PARTICIPANT = "\\D+\\d+";

    private static final String SCALE = ".+\\R.+";
    private static final String DATE = "-|.*\\d{4}.*";

    private MoodleLayout() {}

    static Optional<Layout> of(HeadedTable table) {
        if (!table.allMatch(0, PARTICIPANT)
                || table.rows().stream()
                                .map(row -> row.cell(0).replaceAll("\\d", ""))
                                .distinct()
                                .count()
                        > 1) {
            return Optional.empty();
        }
        int grade = gradeColumnOf(table);
        if (grade < 0) {
            return Optional.empty();
        }
        int name = hasNames(table, grade) ? 1 : -1;
        List<Layout.Person> people = new ArrayList<>();
        for (HeadedTable.Row row : table.rows()) {
            // The status, the group and the marker come just before the grade. The ids come before the status.
            List<String> groups = row.cells(IntStream.range(Math.max(2, grade - 2), grade));
            people.add(new Layout.Person(
                    row,
                    row.cell(name),
                    row.cell(0).replaceAll("\\D", ""),
                    row.cells(IntStream.range(2, grade - 1)),
                    groups));
        }
        String heading = table.headings().get(grade);
        boolean isScale = table.allMatch(grade + 1, SCALE) || table.columnOf("Scale") == grade + 1;
        ScoreColumn column = new ScoreColumn(
                grade,
                heading,
                heading,
                "",
                table.rows().get(0).cell(grade + 1),
                isScale ? ScoreColumn.Kind.SCALE : ScoreColumn.Kind.POINTS);
        return Optional.of(new Layout(Platform.MOODLE, table, people, List.of(column), commentColumnOf(table, grade)));
    }

    /**
     * The index of the grade column, or -1. If the headings are not in English, take the last column that is followed
     * by a maximum or a scale, which is the same in every row.
     */
    private static int gradeColumnOf(HeadedTable table) {
        if (table.columnOf("Grade") > 0) {
            return table.columnOf("Grade");
        }
        // After the maximum, there is at least whether the grade can be changed, and when it was.
        for (int maximum = table.headings().size() - 3; maximum > 1; maximum--) {
            boolean isPoints = table.allMatch(maximum, ScoreColumn.NUMBER)
                    && table.allMatch(maximum - 1, "|" + ScoreColumn.NUMBER);
            if (table.countDistinct(maximum) == 1 && (isPoints || table.allMatch(maximum, SCALE))) {
                return maximum - 1;
            }
        }
        return -1;
    }

    /** With blind marking, the second column is the status, which many rows share. */
    private static boolean hasNames(HeadedTable table, int grade) {
        return grade > 1
                && table.columnOf("Status") != 1
                && 2 * table.countDistinct(1) > table.rows().size();
    }

    /**
     * The index of the comment column, or -1. If the headings are not in English, take the last column, provided that
     * it holds no dates and the column before it does.
     */
    private static int commentColumnOf(HeadedTable table, int grade) {
        int last = table.headings().size() - 1;
        if (table.columnOf("Feedback comments") < 0
                && last > grade + 2
                && table.allMatch(last - 1, DATE)
                && !table.allMatch(last, DATE)) {
            return last;
        }
        return table.columnOf("Feedback comments");
    }
}

package hanoi.export.gradebook;

import hanoi.submission.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Blackboard's Work Offline: last name, first name, user name and more ids, then headings such as {@code Lab 1 [Total Pts: 10 Score] |4711}. */
final class BlackboardLayout {
    /** The words are in the teacher's language. */
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?s)(.*?) ?(?:\\[[^\\[\\]:]*: ?([^\\[\\]]*)\\])? ?\\| ?(\\d+)");

    private static final Pattern MAXIMUM = Pattern.compile("(" + ScoreColumn.NUMBER + ") ?(.*)");
    private static final Pattern NOT_POINTS = Pattern.compile("(?i)Percentage|Letter|Text|Complete.*");
    private static final int USUAL_USER_COLUMN = 2;

    /** A download of one assignment ends with notes, their format, the feedback and its format. */
    private static final int COMMENT_COLUMNS = 4;

    private BlackboardLayout() {}

    static Optional<Layout> of(HeadedTable table) {
        List<Integer> withIds = table.columns()
                .filter(column ->
                        ASSIGNMENT.matcher(table.headings().get(column)).matches())
                .boxed()
                .toList();
        if (withIds.isEmpty()) {
            return Optional.empty();
        }
        int firstGrade = withIds.get(0);
        int user = table.columnOf("Username");
        if (user < 0 && firstGrade > USUAL_USER_COLUMN) {
            user = USUAL_USER_COLUMN;
        }
        if (user < 0) {
            return Optional.empty();
        }
        List<Layout.Person> people = new ArrayList<>();
        for (HeadedTable.Row row : table.rows()) {
            if (!row.cell(user).isEmpty()) {
                IntStream names = user == USUAL_USER_COLUMN
                        ? IntStream.of(0, 1)
                        : IntStream.of(table.columnOf("Last Name"), table.columnOf("First Name"));
                // The student's number follows the user name.
                List<String> ids = row.cells(IntStream.range(user, Math.min(user + 2, firstGrade)));
                people.add(new Layout.Person(row, String.join(", ", row.cells(names)), row.cell(user), ids, List.of()));
            }
        }
        List<ScoreColumn> columns = withIds.stream()
                .flatMap(column -> columnAt(column, table.headings().get(column)).stream())
                .toList();
        boolean hasComments = withIds.size() == 1 && table.headings().size() == firstGrade + 1 + COMMENT_COLUMNS;
        int comments = table.columnOf("Feedback to Learner");
        if (comments < 0 && hasComments) {
            comments = firstGrade + COMMENT_COLUMNS - 1;
        }
        return Optional.of(new Layout(Platform.BLACKBOARD, table, people, columns, comments));
    }

    /** Empty for a total, which Blackboard calculates. It has "up to 100" in place of its points. */
    private static Optional<ScoreColumn> columnAt(int index, String heading) {
        Matcher parts = ASSIGNMENT.matcher(heading);
        if (!parts.matches()) {
            return Optional.empty();
        }
        if (parts.group(2) == null) {
            return Optional.of(
                    new ScoreColumn(index, heading, parts.group(1), parts.group(3), "", ScoreColumn.Kind.POINTS));
        }
        Matcher maximum = MAXIMUM.matcher(parts.group(2));
        if (!maximum.matches()) {
            return Optional.empty();
        }
        ScoreColumn.Kind kind =
                NOT_POINTS.matcher(maximum.group(2)).matches() ? ScoreColumn.Kind.SCALE : ScoreColumn.Kind.POINTS;
        return Optional.of(new ScoreColumn(index, heading, parts.group(1), parts.group(3), maximum.group(1), kind));
    }
}

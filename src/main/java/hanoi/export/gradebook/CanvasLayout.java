package hanoi.export.gradebook;

import hanoi.submission.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Canvas's export: the name in one column or two, the id, more ids up to Section, and then headings such as {@code Lab 1 (4711)}. */
final class CanvasLayout {
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(.*?) ?\\((\\d+)\\)");

    private CanvasLayout() {}

    static Optional<Layout> of(HeadedTable table) {
        int id = table.columnOf("ID");
        boolean hasSplitNames = id == 2 && table.columnOf("LastName") == 0;
        if (!hasSplitNames
                && !(id == 1 && table.headings().get(0).toLowerCase(Locale.ROOT).contains("student"))) {
            return Optional.empty();
        }
        int section = Math.max(id, table.columnOf("Section"));
        List<Layout.Person> people = new ArrayList<>();
        HeadedTable.Row points = new HeadedTable.Row(0, List.of());
        for (HeadedTable.Row row : table.rows()) {
            if (!row.cell(id).isEmpty()) {
                String name = String.join(", ", row.cells(IntStream.range(0, id)));
                people.add(new Layout.Person(
                        row, name, row.cell(id), row.cells(IntStream.range(id + 1, section)), List.of()));
            } else if (row.cell(0).equalsIgnoreCase("Points Possible")) {
                points = row;
            }
        }
        List<ScoreColumn> columns = new ArrayList<>();
        for (int column = section + 1; column < table.headings().size(); column++) {
            String heading = table.headings().get(column);
            String maximum = points.cell(column);
            Matcher assignment = ASSIGNMENT.matcher(heading);
            // A total has "(read only)" in place of its points.
            if (maximum.isEmpty() || ScoreColumn.numberIn(maximum).isPresent()) {
                columns.add(
                        assignment.matches()
                                ? new ScoreColumn(
                                        column,
                                        heading,
                                        assignment.group(1),
                                        assignment.group(2),
                                        maximum,
                                        ScoreColumn.Kind.POINTS)
                                : new ScoreColumn(column, heading, heading, "", maximum, ScoreColumn.Kind.UNKNOWN));
            }
        }
        return Optional.of(new Layout(Platform.CANVAS, table, people, columns, -1));
    }
}

package hanoi.export.gradebook;

import hanoi.submission.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Brightspace's export: ids and names, headings such as {@code Lab 1 Points Grade <Numeric MaxPoints:10>}, and a {@code #} at the end of each row. */
final class BrightspaceLayout {
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?si)(.*?) ?(Points Grade|Grade Symbol|Scheme Symbol|Text Grade) ?(<.*>)?");

    /** The first number between the angle brackets, whose words may be in another language. */
    private static final Pattern MAXIMUM = Pattern.compile("<[^:>]*: ?(" + ScoreColumn.NUMBER + ")");

    private static final Pattern ID_HEADING = Pattern.compile("(?i)OrgDefinedId|Username|Email|Sections?|Groups?");
    private static final Pattern TOTAL_HEADING = Pattern.compile("(?i).*(Numerator|Denominator|Final Grade).*");

    private BrightspaceLayout() {}

    static Optional<Layout> of(HeadedTable table) {
        int end = table.columnOf("End-of-Line Indicator");
        if (end < 0 && table.allMatch(table.headings().size() - 1, "#")) {
            end = table.headings().size() - 1;
        }
        if (end < 0) {
            return Optional.empty();
        }
        List<ScoreColumn> columns = IntStream.range(0, end)
                .boxed()
                .flatMap(column -> columnAt(column, table.headings().get(column)).stream())
                .toList();
        int firstGrade = columns.isEmpty() ? end : columns.get(0).index();
        List<Integer> nameColumns = nameColumnsOf(table, firstGrade);
        List<Layout.Person> people = new ArrayList<>();
        for (HeadedTable.Row row : table.rows()) {
            String name = String.join(", ", row.cells(nameColumns.stream().mapToInt(Integer::intValue)));
            List<String> ids =
                    row.cells(IntStream.range(0, firstGrade).filter(column -> !nameColumns.contains(column))).stream()
                            .map(cell -> cell.replaceFirst("^#", ""))
                            .toList();
            // None of these ids is the one in Brightspace's file names.
            people.add(new Layout.Person(row, name, "", ids, List.of()));
        }
        return Optional.of(new Layout(Platform.BRIGHTSPACE, table, people, columns, -1));
    }

    /**
     * The columns of the student's name. If the headings are not in English, take the first two columns that hold no id
     * and no email address.
     */
    private static List<Integer> nameColumnsOf(HeadedTable table, int firstGrade) {
        if (table.columnOf("Last Name") >= 0) {
            return List.of(table.columnOf("Last Name"), table.columnOf("First Name"));
        }
        return IntStream.range(0, firstGrade)
                .filter(column ->
                        !ID_HEADING.matcher(table.headings().get(column)).matches()
                                && table.allMatch(column, "[^#@\\d]*"))
                .limit(2)
                .boxed()
                .toList();
    }

    private static Optional<ScoreColumn> columnAt(int index, String heading) {
        String maximum = MAXIMUM.matcher(heading)
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse("");
        Matcher parts = ASSIGNMENT.matcher(heading);
        if (TOTAL_HEADING.matcher(heading).matches() && !heading.contains("Points Grade")) {
            return Optional.empty();
        }
        if (parts.matches()) {
            ScoreColumn.Kind kind =
                    parts.group(2).equalsIgnoreCase("Points Grade") ? ScoreColumn.Kind.POINTS : ScoreColumn.Kind.SCALE;
            return Optional.of(new ScoreColumn(index, heading, parts.group(1), "", maximum, kind));
        }
        if (maximum.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new ScoreColumn(
                index,
                heading,
                heading.substring(0, heading.indexOf('<')).strip(),
                "",
                maximum,
                ScoreColumn.Kind.POINTS));
    }
}

package hanoi.export.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A gradebook's headings, and the rows under them that are not blank.
 */
record HeadedTable(List<String> headings, List<Row> rows) {
    /** @param number its place in the {@link CellGrid} */
    record Row(int number, List<String> cells) {
        /** Blank if the row has no such column. */
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        /** The cells in these columns, without the blank ones. */
        List<String> cells(IntStream columns) {
            return columns.mapToObj(this::cell).filter(cell -> !cell.isEmpty()).toList();
        }
    }

    static HeadedTable of(CellGrid grid, int headingRow) {
        List<String> headings = new ArrayList<>(grid.row(headingRow));
        while (!headings.isEmpty() && headings.get(headings.size() - 1).isEmpty()) {
            headings.remove(headings.size() - 1);
        }
        List<Row> rows = IntStream.range(headingRow + 1, grid.rowCount())
                .mapToObj(number -> new Row(number, grid.row(number)))
                .filter(row -> !row.cells().stream().allMatch(String::isEmpty))
                .toList();
        return new HeadedTable(headings, rows);
    }

    /** The column with this heading, in any case, or -1. */
    int columnOf(String heading) {
        return columns()
                .filter(column -> headings.get(column).equalsIgnoreCase(heading))
                .findFirst()
                .orElse(-1);
    }

    IntStream columns() {
        return IntStream.range(0, headings.size());
    }

    /** Whether there are rows, and each has such a cell in this column. */
    boolean allMatch(int column, String regex) {
        Pattern pattern = Pattern.compile(regex, Pattern.DOTALL);
        return !rows.isEmpty()
                && rows.stream()
                        .allMatch(row -> pattern.matcher(row.cell(column)).matches());
    }

    long countDistinct(int column) {
        return rows.stream().map(row -> row.cell(column)).distinct().count();
    }
}

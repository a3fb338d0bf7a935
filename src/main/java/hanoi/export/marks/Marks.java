package hanoi.export.marks;

import hanoi.grading.Criterion;
import hanoi.grading.Report;
import hanoi.table.Column;
import hanoi.table.Table;
import hanoi.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** A class's marks as a table. Each criterion has its own column, which is blank where we cannot tell. */
public final class Marks {
    private static final List<String> CRITERIA =
            Criterion.YES_OR_NO.stream().map(Words::of).toList();

    private static final List<String> COUNTS = List.of("disks", "moves", "calls", "first_bad_move", "suspect_line");

    private static final List<Column> COLUMNS = Stream.of(
                    List.of("name", "verdict"), CRITERIA, COUNTS, List.of("message"))
            .flatMap(List::stream)
            .map(name -> new Column(name, COUNTS.contains(name), 0))
            .toList();

    private Marks() {}

    public static Table of(List<Report> reports) {
        List<Column> columns = Stream.concat(
                        COLUMNS.stream(), AccountColumns.NAMES.stream().map(Column::text))
                .toList();
        Stream<List<String>> rows = reports.stream()
                .map(report -> Stream.concat(cellsOf(report).stream(), AccountColumns.cellsOf(report).stream())
                        .toList());
        return Table.of("Marks", columns, rows.toList());
    }

    private static List<String> cellsOf(Report report) {
        List<String> cells = new ArrayList<>(List.of(report.name(), report.verdict()));
        for (Criterion criterion : Criterion.YES_OR_NO) {
            cells.add(criterion.cellOf(report));
        }
        OptionalInt moves = OptionalInt.of(report.moveCount());
        Stream.of(report.disks(), moves, report.calls(), report.firstBadMove(), report.suspectLine())
                .forEach(number -> cells.add(textOf(number)));
        cells.add(report.message());
        return cells;
    }

    static String textOf(OptionalInt known) {
        return known.isPresent() ? String.valueOf(known.getAsInt()) : "";
    }
}

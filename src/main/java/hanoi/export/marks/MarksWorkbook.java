package hanoi.export.marks;

import hanoi.grading.Mistakes;
import hanoi.grading.Report;
import hanoi.values.ValueText;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** The marks as marks.xlsx, which a spreadsheet opens rightly in any language. A second sheet has the class at a glance. */
final class MarksWorkbook {
    private static final int MAX_CELL_LENGTH = 30_000;

    private MarksWorkbook() {}

    static void write(List<Report> reports, OutputStream out) throws IOException {
        Workbook book = new Workbook(CloseShieldOutputStream.wrap(out), "Hanoi", "1.0");
        Worksheet marks = sheet(
                book,
                "Marks",
                List.of("student", "id", "score", "out of", "verdict", "comment", "concerns", "message"),
                List.of(24, 12, 8, 8, 14, 30, 40, 90));
        for (int i = 0; i < reports.size(); i++) {
            Report report = reports.get(i);
            int row = i + 1;
            put(
                    marks,
                    row,
                    0,
                    report.files().student().name(),
                    report.files().student().id().orElse(""));
            report.mark().score().ifPresent(score -> marks.value(row, 2, score));
            marks.value(row, 3, report.mark().outOf());
            put(
                    marks,
                    row,
                    4,
                    report.verdict(),
                    report.mark().comment(),
                    String.join(" ", report.concernsWithFlags()),
                    report.message());
        }
        Worksheet glance = sheet(book, "Mistakes", List.of("how many", "mistake", "students"), List.of(10, 80, 80));
        int row = 1;
        for (Mistakes group : Mistakes.in(reports)) {
            glance.value(row, 0, group.students().size());
            put(glance, row++, 1, group.what(), String.join(", ", group.students()));
        }
        book.finish();
    }

    private static Worksheet sheet(Workbook book, String name, List<String> headings, List<Integer> widths) {
        Worksheet sheet = book.newWorksheet(name);
        put(sheet, 0, 0, headings.toArray(String[]::new));
        sheet.range(0, 0, 0, headings.size() - 1).style().bold().set();
        IntStream.range(0, widths.size()).forEach(column -> sheet.width(column, widths.get(column)));
        sheet.freezePane(0, 1);
        return sheet;
    }

    /** As strings, which a spreadsheet never takes for formulas. */
    private static void put(Worksheet sheet, int row, int firstColumn, String... texts) {
        for (int i = 0; i < texts.length; i++) {
            sheet.value(row, firstColumn + i, ValueText.shortened(texts[i], MAX_CELL_LENGTH));
        }
    }
}

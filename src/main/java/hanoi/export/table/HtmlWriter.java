package hanoi.export.table;

import hanoi.export.web.Html;
import hanoi.table.Table;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A table as a whole page that needs no other file. */
record HtmlWriter(Table table, Writer out) implements TableWriter {
    // A spreadsheet rounds a longer number, and a step of 64 disks has twenty digits.
    private static final int EXACT_DIGITS = 15;

    private record Cell(String tag, String text, boolean numeric, boolean asText) {}

    @Override
    public void start() throws IOException {
        out.write(Html.render("table-start", Map.of("title", table.title(), "cells", cells("th", table.header()))));
    }

    @Override
    public void row(List<String> texts) throws IOException {
        out.write(Html.render("table-row", Map.of("cells", cells("td", texts))));
    }

    @Override
    public void finish() throws IOException {
        out.write("</tbody>\n</table>\n</body>\n</html>\n");
    }

    private List<Cell> cells(String tag, List<String> texts) {
        List<Cell> cells = new ArrayList<>();
        for (String text : texts) {
            boolean numeric = table.columns().get(cells.size()).numeric();
            boolean asText = SpreadsheetFormulas.isFormula(text) || (numeric && text.length() > EXACT_DIGITS);
            cells.add(new Cell(tag, text, numeric, asText));
        }
        return cells;
    }
}

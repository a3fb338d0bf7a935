package hanoi.export.table;

import hanoi.export.web.Html;
import hanoi.table.Table;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** A whole page that needs no other file. Word processors ignore most CSS, so the table also has plain attributes. */
record HtmlWriter(Table table, Writer out) implements TableWriter {
    // How LibreOffice and Excel are each told that a cell is text.
    private static final String AS_TEXT = " sdnum=\"1033;0;@\" style=\"mso-number-format:'\\@'\"";
    // A spreadsheet rounds a longer number, and a step of 64 disks has twenty digits.
    private static final int EXACT_DIGITS = 15;

    @Override
    public void start() throws IOException {
        out.write("""
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <title>%s</title>
                <style>table { border-collapse: collapse; font-family: sans-serif } th { background: #eee }</style>
                </head>
                <body>
                <table border="1" cellspacing="0" cellpadding="4">
                <thead>
                """.formatted(Html.escaped(table.title())));
        write("th", table.header());
        out.write("</thead>\n<tbody>\n");
    }

    @Override
    public void row(List<String> cells) throws IOException {
        write("td", cells);
    }

    @Override
    public void finish() throws IOException {
        out.write("</tbody>\n</table>\n</body>\n</html>\n");
    }

    private void write(String tag, List<String> cells) throws IOException {
        StringBuilder row = new StringBuilder("<tr>");
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            boolean numeric = table.columns().get(i).numeric();
            boolean asText = SpreadsheetFormulas.isFormula(cell) || (numeric && cell.length() > EXACT_DIGITS);
            row.append('<')
                    .append(tag)
                    .append(numeric ? " align=\"right\"" : "")
                    .append(asText ? AS_TEXT : "");
            row.append('>').append(Html.escaped(cell)).append("</").append(tag).append('>');
        }
        out.append(row).append("</tr>\n");
    }
}

package hanoi.export.table;

import hanoi.table.Table;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** CSV and TSV. A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
final class SeparatedWriter implements TableWriter {
    private final Table table;
    private final Writer out;
    private final CSVFormat format;

    SeparatedWriter(Table table, Writer out, char separator) {
        this.table = table;
        this.out = out;
        CSVFormat.Builder builder = CSVFormat.DEFAULT.builder();
        format = builder.setDelimiter(separator).setRecordSeparator('\n').get();
    }

    @Override
    public void start() throws IOException {
        row(table.header());
    }

    @Override
    public void row(List<String> cells) throws IOException {
        StringBuilder line = new StringBuilder();
        format.printRecord(line, cells.stream().map(SpreadsheetFormulas::escape).toArray());
        out.append(line);
    }
}

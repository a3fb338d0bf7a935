package hanoi.export.gradebook;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A CSV file as cells that know their place in its bytes, so that some can be changed while every other byte stays. A CSV library gives only the
 * text, and writing that again would destroy the letters of an encoding that we have guessed wrongly.
 */
final class CellGrid {
    /** Rows and columns are counted from 0. */
    record Edit(int row, int column, String text) {}

    /** Where a cell starts and ends in {@link #units}, with its quotes. */
    private record Span(int start, int end) {}

    private final byte[] bytes;
    private final Charset charset;
    private final int bytesPerUnit;
    private final char separator;

    /** One char for each byte, or each pair in UTF-16. In every encoding that a spreadsheet writes, no letter has the byte of a quote, a separator or a line end. */
    private final char[] units;

    private final List<List<Span>> rows = new ArrayList<>();
    private boolean hasOpenQuote;

    CellGrid(byte[] bytes, Charset charset, char separator) {
        this.bytes = bytes;
        this.separator = separator;
        this.charset = charset.equals(StandardCharsets.UTF_16) ? StandardCharsets.UTF_16BE : charset;
        bytesPerUnit = charset.name().startsWith("UTF-16") ? 2 : 1;
        units = new char[bytes.length / bytesPerUnit];
        ByteBuffer buffer =
                ByteBuffer.wrap(bytes).order(charset.equals(UTF_16LE) ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        for (int i = 0; i < units.length; i++) {
            units[i] = bytesPerUnit == 2 ? buffer.getChar() : (char) (buffer.get() & 0xff);
        }
        int at = lengthOfByteOrderMark();
        while (at < units.length) {
            at = readRow(at);
        }
    }

    private int lengthOfByteOrderMark() {
        String start = new String(units, 0, Math.min(3, units.length));
        if (start.startsWith("\uFEFF")) {
            return 1;
        }
        return start.equals("\u00EF\u00BB\u00BF") ? 3 : 0;
    }

    /** Returns where the next row starts. */
    private int readRow(int start) {
        List<Span> row = new ArrayList<>();
        int end = start - 1;
        do {
            row.add(new Span(end + 1, endOfCell(end + 1)));
            end = row.get(row.size() - 1).end();
        } while (is(end, separator));
        rows.add(row);
        return is(end, '\r') && is(end + 1, '\n') ? end + 2 : end + 1;
    }

    private int endOfCell(int start) {
        int at = start;
        while (is(at, ' ')) {
            at++;
        }
        // A doubled quote ends one quoted part, and starts the next.
        while (is(at, '"')) {
            do {
                at++;
            } while (at < units.length && !is(at, '"'));
            hasOpenQuote |= at == units.length;
            at = Math.min(units.length, at + 1);
        }
        while (at < units.length && !is(at, separator) && !is(at, '\r') && !is(at, '\n')) {
            at++;
        }
        return at;
    }

    private boolean is(int index, char sign) {
        return index < units.length && units[index] == sign;
    }

    char separator() {
        return separator;
    }

    /** Whether a quotation mark is never closed, so that the rest of the file reads as one cell. */
    boolean hasOpenQuote() {
        return hasOpenQuote;
    }

    int rowCount() {
        return rows.size();
    }

    /** The cells of a row, without their quotes and the spaces around them. */
    List<String> row(int row) {
        return rows.get(row).stream().map(this::textOf).toList();
    }

    private String textOf(Span cell) {
        String text = rawTextOf(cell).strip();
        if (text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")) {
            text = text.substring(1, text.length() - 1).replace("\"\"", "\"");
        }
        return text.replace('\u00a0', ' ').strip();
    }

    private String rawTextOf(Span cell) {
        return new String(bytes, cell.start() * bytesPerUnit, (cell.end() - cell.start()) * bytesPerUnit, charset);
    }

    /** The file with these cells changed. A cell that had quotes keeps them, and a row that ends too early is made longer. */
    byte[] with(List<Edit> edits) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Map<Integer, Integer> lastColumnAdded = new HashMap<>();
        int copied = 0;
        for (Edit edit : edits.stream()
                .sorted(Comparator.comparingInt(Edit::row).thenComparingInt(Edit::column))
                .toList()) {
            List<Span> row = rows.get(edit.row());
            Span cell = row.get(Math.min(edit.column(), row.size() - 1));
            String separators = "";
            if (edit.column() >= row.size()) {
                cell = new Span(cell.end(), cell.end());
                int lastColumn = lastColumnAdded.getOrDefault(edit.row(), row.size() - 1);
                separators = String.valueOf(separator).repeat(edit.column() - lastColumn);
                lastColumnAdded.put(edit.row(), edit.column());
            }
            out.write(bytes, copied, cell.start() * bytesPerUnit - copied);
            out.writeBytes((separators + written(edit.text(), cell)).getBytes(charset));
            copied = cell.end() * bytesPerUnit;
        }
        out.write(bytes, copied, bytes.length - copied);
        return out.toByteArray();
    }

    private String written(String text, Span oldCell) {
        boolean needsQuotes = rawTextOf(oldCell).strip().startsWith("\"")
                || text.chars().anyMatch(c -> c == separator || c == '"' || c == '\r' || c == '\n');
        return needsQuotes ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}

package hanoi.export.table;

import static hanoi.Fixtures.trace;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.io.WholeFile;
import hanoi.table.Column;
import hanoi.table.DryRun;
import hanoi.table.Table;
import hanoi.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableFormatTest {
    private static String lastRow(TableFormat format, String cell) {
        List<String> lines = format.toText(
                        Table.of("T", List.of(Column.upTo("n", 9), Column.text("peg")), List.of(List.of("-1", cell))))
                .lines()
                .filter(line -> line.contains("-1"))
                .toList();
        return lines.get(lines.size() - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", quoteCharacter = '^', textBlock = """
            CSV      :: =1+1     :: -1,'=1+1
            CSV      :: @SUM(A1) :: -1,'@SUM(A1)
            CSV      :: -2+3     :: -1,'-2+3
            CSV      :: a,"b"    :: -1,"a,""b\"""
            MARKDOWN :: a|b      :: | -1 | a\\|b |
            MARKDOWN :: <b>*x*   :: | -1 | &lt;b&gt;\\*x\\* |
            MARKDOWN :: [a](b)\\ :: | -1 | [a]\\(b)\\\\ |
            HTML     :: <b>&     :: <tr><td align="right">-1</td><td>&lt;b&gt;&amp;</td></tr>
            TEXT     :: <b>      :: -1  <b>
            """)
    void textStaysText(TableFormat format, String cell, String row) {
        assertThat(lastRow(format, cell)).isEqualTo(row);
    }

    @Test
    void htmlTellsSpreadsheetsThatAFormulaIsText() {
        assertThat(lastRow(TableFormat.HTML, "=1+1"))
                .contains("mso-number-format")
                .contains(">=1+1</td>");
    }

    @Test
    void textColumnsStayInLineLongAfterTheRowsThatWereMeasured() {
        Trace trace = trace(9);
        List<String> lines = TableFormat.TEXT
                .toText(DryRun.byStep(trace).table(ZERO, trace.steps()))
                .lines()
                .toList();
        assertThat(lines.stream().filter(line -> line.contains("Move")).map(line -> line.indexOf("Move")))
                .hasSize(511)
                .containsOnly(lines.get(0).indexOf("output"));
    }

    @Test
    void wideCharactersTakeTwoCells() {
        Table table = Table.of(
                "T", List.of(Column.text("peg"), Column.text("x")), List.of(List.of("左柱", "1"), List.of("B", "2")));
        assertThat(TableFormat.TEXT.toText(table)).endsWith("左柱  1\nB     2\n");
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNoDraft(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("table.csv"), "old");
        assertThatThrownBy(() -> WholeFile.write(file, true, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("full");
                }))
                .hasMessage("full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("table.csv");
    }
}

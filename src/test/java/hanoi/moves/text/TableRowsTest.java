package hanoi.moves.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableRowsTest {
    /** What is expected is the last line. */
    @ParameterizedTest
    @CsvSource(delimiterString = " gives ", quoteCharacter = '`', textBlock = """
            disk,from,to / 1.0,1.0,3.0 gives disk 1 from 1 to 3
            note,from,to / "so, then",A,C gives from A to C
            from,to / no cells gives no cells
            To From / C A gives from A to C
            from to / A C B gives A C B
            | from | to | / | A | C | gives from A to C
            from | to / A | C gives from A to C
            | from | to | / A | C | gives from A to C
            step,from,to / Total,7, gives ``
            step,from,to / Step 1,A,C gives from A to C
            from a / x y gives x y
            from,b,to / A,B,C gives A,B,C
            source,to,target,now / A,B,C,D gives A,B,C,D
            source,disk,to / A,1,C gives disk 1 from A to C
            (from the peg),(to the peg) / A,C gives from A to C
            """)
    void aRowUnderAHeaderBecomesASentence(String text, String sentence) {
        TableRows table = new TableRows();
        String[] lines = text.split(" / ", -1);
        table.asSentence(1, lines[0]);
        assertThat(table.asSentence(2, lines[1])).isEqualTo(sentence);
    }

    @ParameterizedTest
    @CsvSource({
        "Caused by: A to C, true",
        "'File \"a.py\", line 3', true",
        "Exception in thread main, true",
        "at A.b(A.java:3), true",
        "Move(1): A to C, false"
    })
    void tracesAndCodeAreNoise(String line, boolean noise) {
        assertThat(CodeLines.is(line)).isEqualTo(noise);
    }
}

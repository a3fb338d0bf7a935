package hanoi.moves.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.text.Assumption;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionReaderTest {
    /** Each move is written as its disk, its source and its target. */
    @ParameterizedTest
    @CsvSource(delimiterString = " gives ", quoteCharacter = '`', textBlock = """
            [2 1] [] [] / [2] [1] [] / [] [1] [2] gives 1AB 2AC
            [2 1] [0 0] [0 0] / [2 0] [0 0] [1 0] gives 1AC
            [1 0] [] [] / [1] [] [0] gives 0AC
            [21] [] [] / [2] [] [1] gives 1AC
            [21] [0] [0] / [2] [0] [1] gives 1AC
            X [2 1] Y [] Z [] / Z [1] X [2] Y [] gives 1XZ
            Step 1 [2 1] [] [] / Step 2 [2] [] [1] gives 1AC
            so [2 1] [] [] / so [2] [] [1] gives 1AC
            | 2 1 | | | / | 2 | | 1 | gives 1AC
            P: 2 1 / Q: / R: / note: / P: 2 / Q: 1 / R: / note: gives 1PQ
            Step: 1 / Step: 1 / P: 2 1 / Q: / R: / Step: 2 / P: 2 / Q: 1 / R: gives 1PQ
            [3 2] [1] [] / [3] [1] [2] gives 1AB 2AC
            [3 1] [] [] / [3] [] [1] gives none
            [4 3] [2 1] [] / [4 3] [2] [1] gives none
            [2] [1] [] / [] [1] [2] / [2] [2] [1] gives none
            2 1 | so | it / 2 | is | 1 gives none
            [2 1] [] [] gives none
            """)
    void eachChangeBetweenTwoListingsIsAMove(String text, String moves) {
        assertThat(PositionReader.in(Sample.text(text.replace(" / ", "\n")))
                        .map(PositionReader::read)
                        .map(read -> IntStream.range(0, read.size())
                                .mapToObj(
                                        i -> read.label(i) + read.names.get(read.from(i)) + read.names.get(read.to(i)))
                                .collect(joining(" ")))
                        .orElse("none"))
                .isEqualTo(moves);
    }

    @Test
    void aLineKeepsWhatIsNoListing() {
        PositionReader positions =
                PositionReader.in(Sample.text("[2 1] [] []\n[2] [] [1]")).orElseThrow();
        assertThat(positions.withoutListing("A to C")).isEqualTo("A to C");
        assertThat(positions.withoutListing("A to C; [2] [] [1]").strip()).isEqualTo("A to C;");
        assertThat(positions.read().assumptions)
                .singleElement()
                .extracting(Assumption::sentence)
                .asString()
                .contains("called A, B and C");
    }

    @Test
    void listingsAreLookedForAtTheStartAndThenReadToTheEnd() {
        String two = "[1] [] []\n[] [] [1]\n";
        assertThat(PositionReader.in(Sample.text("hello\n".repeat(200) + two))).isEmpty();
        assertThat(PositionReader.in(Sample.text(two + "hello\n".repeat(300) + two))
                        .orElseThrow()
                        .read()
                        .size())
                .isEqualTo(3);
    }
}

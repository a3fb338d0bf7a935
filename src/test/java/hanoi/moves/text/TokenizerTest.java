package hanoi.moves.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenizerTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " gives ", quoteCharacter = '`', textBlock = """
            Move 1024: A-->B gives move 1024 a -> b
            the 2nd disk, not the nd gives the 2 disk not the nd
            th 3 gives th 3
            <A> to <B> gives a to b
            <1,3> <1,2> gives 1 3 1 2
            A <- B gives a <- b
            A <> B gives a <- b
            C<A gives c <- a
            A ⇒ centre gives a -> middle
            -> A => => B gives a -> b
            डिस्क Ａ gives डिस्क a
            99999999999 gives 2147483647
            """)
    void cutsALineIntoWordsNumbersAndArrows(String written, String tokens) {
        assertThat(Sample.spelled(new Sample(written).lines.get(0))).isEqualTo(tokens);
    }

    @ParameterizedTest
    @CsvSource({
        "CAPITALS, fromAtoC, from a to c",
        "PAIRS, 13 ac to, 1 3 a c to",
        "PAIRS, Total: 31, total 31",
        "STEMS, sinistra disk, sin disk",
        "STEMS, 左柱到右柱, 左柱 到 右柱",
        "PLAIN, 左柱到右柱, 左 柱 到 右 柱"
    })
    void otherCutsPartWordsThatRunTogether(Tokenizer.Split cut, String written, String tokens) {
        assertThat(Sample.spelled(new Sample(written, cut).lines.get(0))).isEqualTo(tokens);
    }

    @Test
    void punctuationLeavesANoteOnTheTokenAfterIt() {
        assertThat(flagged("1 (2 [3] 4) 5 [6] 7) 8", TokenLine.IN_BRACKETS)).containsExactly(2, 3, 4, 6);
        assertThat(flagged("(1 f(2 (3 盘(4 5(6", TokenLine.ARGUMENT)).containsExactly(2);
        assertThat(flagged("1: 2 3? 4 = 5", TokenLine.AFTER_PROMPT)).containsExactly(2, 4, 5);
        assertThat(flagged("1. 2, 3; 4) 5", TokenLine.AFTER_STOP)).containsExactly(2, 5);
        assertThat(flagged("1. 2, 3; 4) 5", TokenLine.AFTER_COMMA)).containsExactly(3, 4);
    }

    @ParameterizedTest
    @CsvSource({"'|1', true", "'1 ─ 2', true", "'1 ▟', true", "'1   2', true", "'   1 2', false", "'1 - 2 ◆', false"})
    void barsAndWideGapsMakeADrawing(String written, boolean drawn) {
        assertThat(new Sample(written).lines.get(0).isDrawing).isEqualTo(drawn);
    }

    private static List<Integer> flagged(String written, int flag) {
        TokenLine line = new Sample(written).lines.get(0);
        return IntStream.of(line.numberPositions())
                .filter(place -> line.has(place, flag))
                .mapToObj(line::value)
                .toList();
    }
}

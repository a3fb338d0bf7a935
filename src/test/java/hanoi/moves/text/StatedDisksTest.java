package hanoi.moves.text;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.moves.TextOrigin;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatedDisksTest {
    /** The line with the arrow is the only move. 0 stands for no count. */
    @ParameterizedTest
    @CsvSource(delimiterString = " gives ", quoteCharacter = '`', textBlock = """
            4 disks / A -> C gives 4
            A -> C / that was 4 disks gives 4
            A -> C / 4 disks / 5 disks gives 4
            0 disks / 65 disks / 64 disks / A -> C gives 64
            1 disk / A -> C gives 1
            How many disks? / 4 / A -> C gives 4
            Your age? / 4 / A -> C gives 0
            hanoi(4) for 4 disks / A -> C gives 0
            play(it) with 4 disks / A -> C gives 4
            4 个 盘 / A -> C gives 4
            4 个 red 盘 / A -> C gives 4
            4 red disk / A -> C gives 0
            4. Disks are round / A -> C gives 0
            Hanoi with 4 disks, 3 pegs / A -> C gives 4
            Level 2 disks 4 / A -> C gives 4
            disks 4 / A -> C gives 4
            number of disks is 4 / A -> C gives 4
            disks in all 4 / A -> C gives 0
            disks ⇒ 4 / A -> C gives 4
            Enter disk count: 4 / A -> C gives 4
            Enter your age: 4 / A -> C gives 0
            n = 4 / A -> C gives 4
            m = 4 / A -> C gives 0
            disks that move: 4 / A -> C gives 0
            total disks: 4 / A -> C gives 4
            disks: 3 peg / A -> C gives 0
            Disks (1 - 9): 4 / A -> C gives 4
            Disks (9): 4 / A -> C gives 9
            Disks, max 9: 4 / A -> C gives 4
            Take 1 to 9 disks: 4 / A -> C gives 4
            Between 1 and 9 disks: 4 / A -> C gives 4
            Take up to 9 disks: 4 / A -> C gives 4
            Disks: 4 A -> C gives 4
            7 A -> C with 4 disks gives 0
            Disks: 4 2 -> 3 gives 0
            Disks: 2 -> 3 gives 0
            Disks: 4 move 1 -> 3 gives 4
            """)
    void findsTheCountThatATextStates(String text, int count) {
        List<String> lines = List.of(text.split(" / ", -1));
        RawMoves moves =
                new RawMoves(text.contains("A ->") ? List.of("A", "B", "C") : List.of("1", "2", "3"), TextOrigin.FILE);
        moves.add(
                0,
                2,
                RawMoves.UNNAMED,
                IntStream.range(0, lines.size())
                                .filter(i -> lines.get(i).contains("->"))
                                .findFirst()
                                .orElseThrow()
                        + 1);
        assertThat(StatedDisks.in(Sample.text(String.join("\n", lines)), moves)
                        .map(StatedDisks::count)
                        .orElse(0))
                .isEqualTo(count);
    }
}

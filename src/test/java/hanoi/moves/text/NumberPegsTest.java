package hanoi.moves.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberPegsTest {
    /** What is expected is the first line. The others are there to learn from. */
    @ParameterizedTest
    @CsvSource(delimiterString = " gives ", quoteCharacter = '`', textBlock = """
            1 -> 3, 1 -> 2, 3 -> 2 gives {1} -> {3} {1} -> {2} {3} -> {2}
            2 from 1 to 3 gives 2 from {1} to {3}
            1 to the peg 3 with 2 gives {1} to the peg {3} with 2
            move 2 to 3 from 1 gives move 2 to {3} from {1}
            disk 2 to 3 gives disk 2 to 3
            1 to disk 2 gives 1 to disk 2
            2 -> 1 -> 3 gives 2 -> {1} -> {3}
            Disks (1 to 3): 2 gives disks 1 to 3 2
            Disks (1 -> 3): 2 gives disks {1} -> {3} 2
            peg 1 peg 3 size 2 gives peg {1} peg {3} size 2
            1 から 3 へ 2 gives {1} から {3} へ 2
            from 1 to 3 via 2 gives from {1} to {3} via 2
            score 1 lives 3 gives score 1 lives 3
            1 3 gives {1} {3}
            1 1 3 / 2 1 2 / 3 3 2 gives 1 {1} {3}
            1 3 1 / 1 2 2 / 3 2 3 gives {1} {3} 1
            1 3 1 / 1 2 2 / 3 2 1 / 1 3 3 / 2 1 1 / 2 3 2 / 1 3 1 gives {1} {3} 1
            1 1 3 / 2 1 2 / 1 3 2 / 3 1 3 / 1 2 1 / 2 2 3 / 1 1 3 gives 1 {1} {3}
            1 3 2 / 1 2 3 / 3 2 1 / 1 3 2 gives {1} {3} {2}
            foo 1 bar 3 baz 3 / foo 1 bar 2 baz 2 / foo 3 bar 2 baz 2 gives foo {1} bar 3 baz {3}
            foo 1 bar 1 baz 1 / foo 2 bar 2 baz 2 / foo 2 bar 2 baz 2 gives foo 1 bar 1 baz 1
            How many? 1 3 / 1 2 / 3 2 gives how many {1} {3}
            Solving for 1 3 / 1 2 / 3 2 gives solving for 1 3
            Enter 2 go 1 3 / go 1 2 / go 3 2 / go 1 3 gives enter 2 go {1} {3}
            """)
    void findsWhichNumbersArePegs(String text, String marked) {
        Sample sample = new Sample(text);
        new NumberPegs(1, sample.lines).mark(sample.lines.get(0));
        assertThat(Sample.spelled(sample.lines.get(0))).isEqualTo(marked);
    }
}

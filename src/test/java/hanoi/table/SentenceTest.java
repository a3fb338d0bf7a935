package hanoi.table;

import static hanoi.Fixtures.big;
import static hanoi.Fixtures.run;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.puzzle.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentenceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0  | main is about to call hanoi(2, A, C, B) to move 2 disks from A to C by way of B.
            1  | main makes call 1, hanoi(2, A, C, B), to move 2 disks from A to C by way of B.
            2  | Call 1 makes call 2, hanoi(1, A, B, C), to move 1 disk from A to B by way of C.
            3  | Call 2 makes call 3, hanoi(0, A, C, B): the base case, with nothing to do.
            4  | Call 3 is finished and returns to call 2, which can now move disk 1 from A to B.
            5  | Call 2 makes move 1: disk 1 from A to B.
            16 | Call 5 is finished and returns to call 1, which has nothing left to do.
            17 | Call 1 is finished and returns to main, after 3 moves in 7 calls.
            """)
    void saysWhatAStepDoes(int step, String sentence) {
        Run run = run(2);
        assertThat(Sentence.of(run, run.trace().stepAt(big(step)))).isEqualTo(sentence);
    }
}

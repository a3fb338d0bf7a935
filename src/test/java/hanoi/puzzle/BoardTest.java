package hanoi.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    // Disks 3 and 2 on the left, disk 1 in the middle.
    private final Board board = Board.of(List.of(Peg.MIDDLE, Peg.LEFT, Peg.LEFT));

    @ParameterizedTest
    @CsvSource({
        "2, LEFT, LEFT, ANOTHER_PEG",
        "1, RIGHT, LEFT, EMPTY_PEG",
        "1, LEFT, RIGHT, DISK_ELSEWHERE",
        "9, LEFT, RIGHT, DISK_ELSEWHERE",
        "3, LEFT, RIGHT, TOP_DISK_ONLY",
        "2, LEFT, MIDDLE, NEVER_ON_SMALLER"
    })
    void refusesAnIllegalMoveWithItsRule(int disk, Peg from, Peg to, Rule rule) {
        assertThatThrownBy(() -> board.after(new Move(new Disk(disk), from, to)))
                .isInstanceOfSatisfying(
                        IllegalMoveException.class,
                        refusal -> assertThat(refusal.rule()).isEqualTo(rule))
                .hasMessage(rule.text());
    }

    @Test
    void aLegalMoveGivesANewBoardAndLeavesTheOld() {
        assertThat(board.after(new Move(new Disk(1), Peg.MIDDLE, Peg.LEFT))).isEqualTo(Board.start(3, Peg.LEFT));
        assertThat(board.after(new Move(new Disk(2), Peg.LEFT, Peg.RIGHT))).hasToString("[[3], [1], [2]]");
        assertThat(board).hasToString("[[3, 2], [1], []]");
    }

    @Test
    void displayDisksPrintsThePictureOfTheLab() {
        PrintStream out = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            TextPicture.displayDisks(2, new int[] {1, 0});
        } finally {
            System.setOut(out);
        }
        assertThat(printed.toString(UTF_8))
                .isEqualTo("  |     |     |\n  |     |     |\n==|==  =|=    |\n--+-- --+-- --+--\n");
        assertThatThrownBy(() -> TextPicture.displayDisks(2, new int[] {0}))
                .hasMessageContaining("2 disks need 2 pegs");
        assertThatThrownBy(() -> TextPicture.displayDisks(1, new int[] {3})).hasMessageContaining("no peg 3");
    }

    @Test
    void namesThatLookAlikeOrInvisibleAreRefused() {
        assertThatThrownBy(() -> new PegNames("\u00e9", "B", " e\u0301")).hasMessageContaining("both named");
        assertThatThrownBy(() -> new PegNames("A", "\u00a0", "C")).hasMessageContaining("middle peg is empty");
        assertThatThrownBy(() -> new PegNames("A", "B", "C\nD")).hasMessageContaining("line break");
        assertThatThrownBy(() -> new PegNames("A".repeat(61), "B", "C")).hasMessageContaining("longer than 60");
    }
}

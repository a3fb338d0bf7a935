package hanoi.moves.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.text.Assumption;
import org.junit.jupiter.api.Test;

class MoveTextTest {
    @Test
    void aLineHasALimit() {
        assertThatThrownBy(() -> Sample.text("a\n" + "b".repeat(40_000_001)).forEachLine((number, line) -> true))
                .hasMessageStartingWith("Line 2 is longer than 40 MB");
    }

    @Test
    void colourCodesAreDropped() {
        MoveText text = Sample.text("a\n\u001b[1;31mb\u001b[0m\nc");
        assertThat(text.whole()).isEqualTo("a\nb\nc\n");
        assertThat(text.quote(2)).isEqualTo("\"b\"");
    }

    @Test
    void aProgramsOutputIsNamedSoAndWhatItSaysIsQuotedUnchanged() {
        MoveText text = MoveText.of("The text of line 1 goes from A to C\nA -> B\nA -> C\nB -> C\n", TextOrigin.OUTPUT);
        assertThat(MoveListReader.read(text, PuzzleConstraints.NONE).assumptions())
                .extracting(Assumption::sentence)
                .contains(
                        "Output line 1, \"The text of line 1 goes from A to C\", names pegs but is not read as a move.");
    }
}

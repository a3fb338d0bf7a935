package hanoi.moves.text;

import static hanoi.Fixtures.big;
import static hanoi.Fixtures.run;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.moves.ListGame;
import hanoi.moves.MoveAssumption;
import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.puzzle.Game;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Rule;
import hanoi.puzzle.Run;
import hanoi.puzzle.Solver;
import hanoi.text.Assumption;
import hanoi.trace.Printed;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveListReaderTest {
    private static MoveList read(String text) {
        return MoveListReader.read(MoveText.of(text.replace(" / ", "\n"), TextOrigin.FILE), PuzzleConstraints.NONE);
    }

    /** Guesses are made on the first lines, or on the start of a long one, and lines that come again are not read again. */
    @ParameterizedTest
    @CsvSource({
        "'', 'Move disk %1$d from %2$d to %3$d%n', ''",
        "'', '%2$d %3$d ', ''",
        "'511 ', '%1$d %2$d %3$d ', ''",
        "'', '%2$d %3$d ', 'total 511'",
        "'Disks: ', '%4$s -> %5$s (disk %1$d), ', ''",
        "'', 'from %4$s to %5$s via %6$s; ', ''"
    })
    void aLongListIsReadToItsEnd(String before, String wording, String after) {
        List<Move> moves = new ArrayList<>();
        new Solver(moves::add).hanoi(9, Peg.LEFT, Peg.RIGHT, Peg.MIDDLE);
        PegNames names = PegNames.ABC;
        MoveList list = read(moves.stream()
                .map(move -> wording.formatted(
                        move.disk().size(),
                        move.from().index() + 1,
                        move.to().index() + 1,
                        names.of(move.from()),
                        names.of(move.to()),
                        names.of(Peg.spare(move.from(), move.to()))))
                .collect(joining("", before, after)));
        Game game = new ListGame(list, call -> Optional.empty());
        assertThat(IntStream.rangeClosed(1, list.moves().size()).mapToObj(move -> game.move(big(move))))
                .isEqualTo(moves);
        assertThat(game.boardAfter(big(300)))
                .isEqualTo(run(9).game().orElseThrow().boardAfter(big(300)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " gives ", quoteCharacter = '`', textBlock = """
            hello / B <- A / C <- A / C <- B gives Line 2 and those like it name the target first, as their arrow or words show.
            A B C / A C B / B C A gives Line 1 and those like it name three pegs. The third is taken as the spare.
            A C B / A B C / B A C gives Line 1 and those like it name three pegs. The second is taken as the spare.
            A B C / A C B / C A B / A B C / B C A / B A C / A B C gives Line 1 and those like it name three pegs. The second is taken as the spare.
            1 A B / 2 A C / 1 B C gives In line 1 and those like it, the number that is not a peg or a counter is taken as the disk.
            Solving A to C / A to B / A to C / B to C gives Line 1, "Solving A to C", names pegs but is not read as a move.
            debug A C / A to B / debug A B / A to C / B to C gives Line 1, "debug A C", like 1 more, names pegs but is not read as a move.
            A to C gives The text names only two pegs. The other is called B here.
            disk 1 from A to B / disk 2 from A to C / disk 1 from B to C gives ``
            """)
    void whatIsGuessedIsSaidAndNothingElse(String text, String assumption) {
        assertThat(read(text).assumptions().stream()
                        .filter(said -> !(said instanceof MoveAssumption.StartPeg
                                || said instanceof MoveAssumption.DiskCount
                                || said instanceof MoveAssumption.DisksFromMoves))
                        .map(Assumption::sentence)
                        .collect(joining(" ")))
                .isEqualTo(assumption);
    }

    @Test
    void aListIsATraceThatEndsAtItsIllegalMove() {
        String text = "hello\nA to B\nA to B\nB to C\n";
        Run run = ListGame.run(new SourceFile("list", text), read(text));
        Trace trace = run.trace();
        assertThat(Stream.of(ZERO, ONE, TWO)
                        .map(step -> trace.stepAt(step).running().line()))
                .containsExactly(0, 2, 3);
        assertThat(trace.partsOf(trace.call(ZERO)).stream().map(part -> ((Printed) part).text()))
                .containsExactly("Move disk 1 from A to B", "Move disk 2 from A to B");
        Game game = run.game().orElseThrow();
        assertThat(Stream.of(ONE, TWO).map(game::ruleBrokenBy))
                .containsExactly(Optional.empty(), Optional.of(Rule.NEVER_ON_SMALLER));
        assertThat(run.stepOfRefusal()).contains(TWO);
        assertThat(game.diskOf(game.move(big(3)))).isEqualTo("a disk");
        Stream.<Consumer<BigInteger>>of(
                        trace::stepAt,
                        trace::call,
                        trace::line,
                        trace::stepOfMove,
                        game::move,
                        game::boardAfter,
                        step -> trace.forEachStep(ZERO, step, any -> {}),
                        step -> trace.forEachStep(step, ZERO, any -> {}))
                .forEach(ask -> assertThatThrownBy(() -> ask.accept(big(4))).hasMessageStartingWith("There is no "));
    }
}

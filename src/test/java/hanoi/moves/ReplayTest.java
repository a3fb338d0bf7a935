package hanoi.moves;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.puzzle.Disk;
import hanoi.puzzle.Peg;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private static MoveList.Entry move(Peg from, Peg to) {
        return new MoveList.Entry(from, to, MoveList.Entry.TOP_DISK, 0, 0);
    }

    @Test
    void itStopsAtTheFirstIllegalMove() {
        Replay replay = new Replay(
                List.of(move(Peg.LEFT, Peg.RIGHT), move(Peg.LEFT, Peg.RIGHT), move(Peg.LEFT, Peg.MIDDLE)), 2, Peg.LEFT);

        assertThat(replay.legalMoves()).isEqualTo(1);
        assertThat(replay.illegalMove()).isPresent();
        assertThat(replay.board().tower(Peg.RIGHT).disks()).containsExactly(new Disk(1));
    }

    @Test
    void aBoardFromACheckpointIsTheBoardOfAPlainReplay() {
        List<MoveList.Entry> moves = IntStream.range(0, 600)
                .mapToObj(i -> move(Peg.at(i % 3), Peg.at((i + 1) % 3)))
                .toList();
        Replay replay = new Replay(moves, 2, Peg.LEFT);

        for (int count : new int[] {0, 255, 256, 257, 512, 600}) {
            assertThat(replay.boardAfter(count)).isEqualTo(new Replay(moves.subList(0, count), 2, Peg.LEFT).board());
        }
    }
}

package hanoi.puzzle;

import static hanoi.Fixtures.big;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RouteTest {
    /** Every legal position, with its distance from the tower on the target. Moves can be undone, so that is the same both ways. */
    private static Map<Board, Integer> distances(int disks, Peg target) {
        Map<Board, Integer> found = new HashMap<>(Map.of(Board.start(disks, target), 0));
        Deque<Board> waiting = new ArrayDeque<>(found.keySet());
        while (!waiting.isEmpty()) {
            Board board = waiting.remove();
            for (Peg from : Peg.values()) {
                for (Peg to : Peg.values()) {
                    board.tower(from)
                            .top()
                            .map(disk -> new Move(disk, from, to))
                            .filter(move -> board.ruleBrokenBy(move).isEmpty())
                            .map(board::after)
                            .filter(next -> found.putIfAbsent(next, found.get(board) + 1) == null)
                            .ifPresent(waiting::add);
                }
            }
        }
        return found;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void theHintIsABestMoveFromEveryPosition(int disks) {
        for (Peg target : Peg.values()) {
            Map<Board, Integer> distances = distances(disks, target);
            assertThat(distances).hasSize((int) Math.pow(3, disks));
            distances.forEach((board, distance) -> {
                Route route = Route.from(board, target);
                assertThat(route.moves()).isEqualTo(big(distance));
                assertThat(route.next().map(board::after).map(distances::get).orElse(-1))
                        .isEqualTo(distance - 1);
            });
        }
    }
}

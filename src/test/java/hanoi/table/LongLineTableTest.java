package hanoi.table;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class LongLineTableTest {
    private static final int ROWS = 9000;

    @Test
    void aTableOfMoreRowsThanALongHoldsStartsWithItsRowsInOrder() {
        Trace trace = Run.solving(Puzzle.of(64)).trace();
        DryRun dryRun = DryRun.Kind.LINE.of(trace);
        List<String> places = new ArrayList<>();

        assertThatThrownBy(() -> dryRun.table(ZERO, trace.steps()).rows().forEach(row -> {
                    places.add(row.get(0));
                    if (places.size() == ROWS) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);

        for (int row = 1; row <= ROWS; row += 7) {
            assertThat(places.get(row - 1))
                    .isEqualTo(dryRun.positionOf(BigInteger.valueOf(row)).toString());
        }
    }
}

package hanoi.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import hanoi.trace.Detail;
import hanoi.trace.Moment;
import java.math.BigInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private final Run run = Recordings.of(Example.RULER).run();
    private final Drawing drawing = run.drawing().orElseThrow();

    @Test
    void eachCallOwnsItsShapesAndThoseOfItsInnerCalls() {
        assertThat(IntStream.rangeClosed(1, 5)
                        .mapToObj(call -> drawing.shapes()
                                .figuresIn(drawing.partOf(run.trace().call(BigInteger.valueOf(call))))))
                .containsExactly(7, 3, 1, 0, 0);
        assertThat(IntStream.rangeClosed(1, 7)
                        .map(shape -> drawing.callOf(shape).intValue()))
                .containsExactly(1, 2, 3, 6, 9, 10, 13);
    }

    @Test
    void aShapeAppearsAtTheLineThatDrawsIt() {
        Detail detail = run.trace().detail().orElseThrow();
        int before = 0;
        for (int row = 1; row <= detail.rows().intValue(); row++) {
            Moment moment = detail.row(BigInteger.valueOf(row));
            int now = drawing.figuresAt(moment.position());
            boolean draws = Example.RULER
                    .source()
                    .text()
                    .lines()
                    .toList()
                    .get(Math.max(0, moment.running().line() - 1))
                    .contains("StdDraw.line");
            assertThat(now - before).as("at " + moment.position()).isEqualTo(draws ? 1 : 0);
            before = now;
        }
        assertThat(before).isEqualTo(7);
    }

    @Test
    void aPointFindsTheShapeThatIsThere() {
        ShapeList.Range all = new ShapeList.Range(0, drawing.shapes().size());

        assertThat(drawing.shapes().figureAt(all, 128, 380, 2)).hasValue(2);
        assertThat(drawing.shapes().figureAt(all, 100, 380, 2)).isEmpty();
    }
}

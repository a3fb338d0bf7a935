package hanoi.ui.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowWindowTest {
    private static final BigInteger COUNT = BigInteger.TWO.pow(70);

    private static RowWindow at(BigInteger current) {
        RowWindow window = new RowWindow();
        window.show(new Rows(List.of(), COUNT, current, row -> List.of(row.toString())));
        return window;
    }

    @Test
    void theCurrentRowOfAHugeTableIsInTheWindow() {
        BigInteger current = BigInteger.TWO.pow(65);
        RowWindow window = at(current);

        assertThat(window.getRowCount()).isEqualTo(RowWindow.MAX_ROWS);
        assertThat(window.getValueAt(window.indexOf(current), 0)).isEqualTo(current.toString());
        assertThat(window.indexOf(BigInteger.ONE)).isEqualTo(-1);
    }

    @Test
    void itSlidesNoFurtherThanTheEnds() {
        assertThat(at(BigInteger.ONE).slide(-5)).isZero();
        assertThat(at(COUNT).slide(5)).isZero();
        assertThat(at(COUNT).slide(-5)).isEqualTo(-5);
    }
}

package hanoi.ui.widget.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Container;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class RowLayoutTest {
    @Test
    void wrapsAndStretchesAfterMeasuringEachComponentOnce() {
        AtomicInteger measured = new AtomicInteger();
        Container row = new Container();
        row.setLayout(new RowLayout(10, true));
        for (int i = 0; i < 3; i++) {
            row.add(i == 1 ? RowLayout.STRETCH : "", new Container() {
                @Override
                public Dimension getPreferredSize() {
                    measured.incrementAndGet();
                    return new Dimension(40, 20);
                }
            });
        }
        row.setSize(100, 43);
        row.doLayout();
        assertThat(row.getComponents())
                .extracting(each -> each.getBounds())
                .containsExactly(
                        new Rectangle(0, 0, 40, 20), new Rectangle(50, 0, 50, 20), new Rectangle(0, 23, 40, 20));
        assertThat(measured).hasValue(3);
    }
}

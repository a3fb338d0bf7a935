package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.subject.Example;
import hanoi.ui.pane.DrawingView;
import java.awt.Point;
import org.junit.jupiter.api.Test;

class DrawingWindowTest extends WindowTest {
    @Test
    void aClickOnAShapeGoesToItsCall() {
        openExample(Example.TRIANGLE);
        DrawingView view = find("drawing", DrawingView.class);
        int side = Math.min(view.getWidth(), view.getHeight());

        robot.click(view, new Point(view.getWidth() / 2, (view.getHeight() - side) / 2 + side / 12));

        awaitStep(76);
        assertThat(ask(view::isShowing)).isTrue();
        assertThat(panesInView()).containsExactly("stack", "source", "tree");
    }
}

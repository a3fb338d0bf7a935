package hanoi.ui.pane;

import hanoi.playback.HoveredCall;
import hanoi.trace.Call;
import hanoi.trace.Part;
import hanoi.ui.widget.Widgets;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JComponent;

/** Connects a view's mouse to the {@link HoveredCall}. */
final class HoverSupport {
    private HoverSupport() {}

    /** Reports the call under the mouse, and repaints the view whenever the hovered call changes. */
    static void connect(JComponent view, HoveredCall hovered, Function<Point, Optional<BigInteger>> callAt) {
        MouseAdapter pointer = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                hovered.set(view, callAt.apply(event.getPoint()));
            }

            @Override
            public void mouseExited(MouseEvent event) {
                hovered.clear();
            }
        };
        view.addMouseListener(pointer);
        view.addMouseMotionListener(pointer);
        // A key may move the view or what it shows from under the pointer, and no mouse event says so.
        view.addHierarchyListener(event -> {
            if (hovered.view().filter(view::equals).isPresent()) {
                hovered.clear();
            }
        });
        hovered.addListener(() -> {
            view.repaint();
            if (hovered.view().isEmpty()) {
                Widgets.hideToolTip();
            }
        });
    }

    static Optional<BigInteger> callOf(Part part) {
        return part instanceof Call call ? Optional.of(call.number()) : Optional.empty();
    }
}

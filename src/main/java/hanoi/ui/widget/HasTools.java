package hanoi.ui.widget;

import java.util.List;
import javax.swing.JComponent;

/** A view with controls of its own, which go into the header of its card. */
public interface HasTools {
    List<JComponent> tools();
}

package hanoi.ui.widget;

import javax.swing.JComponent;
import java.util.List;
/** A view with controls of its own, which go into the header of its card. */
public interface HasTools {
    List<JComponent> tools();
}

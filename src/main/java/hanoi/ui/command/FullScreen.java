package hanoi.ui.command;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.GraphicsDevice;
import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Switches the frame that holds a component to full screen and back. */
public final class FullScreen {
    private final JComponent content;
    private boolean on;
    private Rectangle normalBounds = new Rectangle();
    private int normalState;

    public FullScreen(JComponent content) {
        this.content = content;
    }

    public boolean isOn() {
        return on;
    }

    public void toggle() {
        if (!(SwingUtilities.getWindowAncestor(content) instanceof java.awt.Frame frame)) {
            return;
        }
        on = !on;
        GraphicsDevice screen = frame.getGraphicsConfiguration().getDevice();
        // On Windows, exclusive full screen is minimized as soon as another screen is clicked.
        if (screen.isFullScreenSupported() && !SystemInfo.isWindows) {
            screen.setFullScreenWindow(on ? frame : null);
            return;
        }
        if (on) {
            normalBounds = frame.getBounds();
            normalState = frame.getExtendedState();
        }
        // A frame's title bar can be removed only while it is not displayable.
        frame.dispose();
        frame.setUndecorated(on);
        frame.setExtendedState(on ? java.awt.Frame.NORMAL : normalState);
        frame.setBounds(on ? screen.getDefaultConfiguration().getBounds() : normalBounds);
        frame.setVisible(true);
    }
}

package hanoi.benchmark;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Toolkit;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** Ends the JVM as soon as all that is in its window has been painted. Run by itself, it opens an empty FlatLaf frame. */
public final class FirstPaint {
    private FirstPaint() {}

    /** For a program that is started by its own launcher. AWT makes one if it is named as an assistive technology. */
    public static final class Probe {
        public Probe() {
            endWhenPainted();
        }
    }

    private static void endWhenPainted() {
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(
                        event -> {
                            boolean isReady = event.getID() == WindowEvent.WINDOW_OPENED;
                            if (isReady) {
                                Runnable end = () ->
                                        paintAndEnd((JFrame) SwingUtilities.getRoot((Component) event.getSource()));
                                SwingUtilities.invokeLater(end);
                            }
                        },
                        AWTEvent.WINDOW_EVENT_MASK);
    }

    public static void main(String[] args) {
        endWhenPainted();
        SwingUtilities.invokeLater(() -> {
            FlatLightLaf.setup();
            JFrame frame = new JFrame();
            frame.setSize(1440, 860);
            frame.setVisible(true);
        });
    }

    private static void paintAndEnd(JFrame frame) {
        frame.getRootPane().paintImmediately(frame.getRootPane().getBounds());
        Toolkit.getDefaultToolkit().sync();
        System.out.println("shown");
        System.exit(0);
    }
}

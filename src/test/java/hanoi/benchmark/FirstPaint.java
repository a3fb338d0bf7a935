package hanoi.benchmark;

import com.formdev.flatlaf.FlatLightLaf;
import hanoi.Main;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Toolkit;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** Opens our window, or an empty FlatLaf frame, and ends the JVM as soon as all that is in it has been painted. */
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
        if (!args[0].equals("empty")) {
            Main.main(new String[0]);
            return;
        }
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

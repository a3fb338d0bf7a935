package hanoi.recorder.child.screen;

import javax.swing.JLabel;

/** Takes the place of AWT's label, whose alignments have other numbers than Swing's. */
@SuppressWarnings("serial") // It is never stored.
public class Label extends JLabel {
    public Label() {}

    public Label(String text) {
        super(text);
    }

    public Label(String text, int alignment) {
        super(text);
    }

    public void setAlignment(int alignment) {}
}

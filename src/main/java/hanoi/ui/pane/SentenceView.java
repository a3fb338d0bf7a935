package hanoi.ui.pane;

import hanoi.playback.Playback;
import hanoi.puzzle.Run;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The one sentence that says what this step does. */
public final class SentenceView extends JPanel {
    private final Paragraph sentence = Widgets.padded(Widgets.styled(new Paragraph(3), "sentence"), 5, 12, 7);
    private @Nullable Run run;

    public SentenceView(Playback playback) {
        super(new BorderLayout());
        sentence.setName("sentence");
        add(sentence);
        playback.addListener(snapshot -> {
            if (!snapshot.run().equals(run)) {
                run = snapshot.run();
                sentence.resetHeight();
            }
            sentence.setText(snapshot.sentence());
        });
    }

    @Override
    public Dimension getPreferredSize() {
        sentence.setSize(getWidth(), sentence.getHeight());
        return sentence.getPreferredSize();
    }
}

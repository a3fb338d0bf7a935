package hanoi.ui.growth;

import hanoi.playback.Playback;
import hanoi.ui.compare.Comparing;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.widget.HasTools;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.awt.CardLayout;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The Growth pane. The built-in solver has exact figures, and any program is counted. */
public final class GrowthView extends JPanel implements HasTools {
    private final JCheckBox log = Widgets.named(new JCheckBox("Log scale"), "logScale", "Log scale");
    private final CountedGrowth counted;

    public GrowthView(Playback playback, SubjectOpener opener, Comparing comparing, IntConsumer chooseDisks) {
        super(new CardLayout());
        counted = new CountedGrowth(opener, comparing, log);
        add(new TowerGrowth(playback, chooseDisks, log), "tower");
        add(counted, "counted");
        Keys.keepFocusOnClick(log).setOpaque(false);
        log.addActionListener(event -> repaint());
        playback.addListener(snapshot -> ((CardLayout) getLayout())
                .show(this, snapshot.run().lessonPuzzle().isPresent() ? "tower" : "counted"));
    }

    @Override
    public List<JComponent> tools() {
        return List.of(log);
    }
}

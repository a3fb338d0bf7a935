package hanoi.ui.compare;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.draw.tree.TreeLabel;
import hanoi.explain.Comparison;
import hanoi.export.picture.SideBySide;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.text.Words;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Canvas;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.HasTools;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.ColumnLayout;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import javax.accessibility.AccessibleRole;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** Two runs side by side. The second keeps in step with the first. */
public final class BesideView extends JPanel implements HasTools {
    private static final double MIN_TEXT_SIZE = 10;

    private final Playback playback;
    private final Comparing comparing;
    private final JTextField call = Fields.text("besideCall", "The call of the run on the right", 8);
    private final JComboBox<SideBySide.Shown> shown =
            Fields.comboBox("besideShown", "What is shown of each run", SideBySide.Shown.values(), Words::title);
    private final JButton choose;
    private final Paragraph sentence = Widgets.padded(Widgets.styled(new Paragraph(2), "strong"), 2, 12, 2);

    public BesideView(Playback playback, Comparing comparing) {
        this.playback = playback;
        this.comparing = comparing;
        Both both = new Both();
        setLayout(new ColumnLayout(both));
        setOpaque(false);
        add(both);
        add(sentence);
        sentence.setName("besideSentence");
        choose = Widgets.styled(MenuItems.button("besideWhat", "Compare with", comparing::choices), "tab");
        call.addActionListener(event -> {
            Keys.returnFocus(call);
            comparing.compareWithCall(call.getText());
        });
        Keys.bind(call, "ESCAPE", () -> Keys.returnFocus(call));
        shown.addActionListener(event -> repaint());
        playback.addListener(snapshot -> repaint());
        comparing.addListener(() -> {
            call.setText(comparing
                    .now()
                    .map(Comparison::second)
                    .map(Comparing::callOf)
                    .orElse(""));
            sentence.resetHeight();
            sentence.setTextOrHide(comparing.now().map(Comparison::inWords).orElse(""));
            both.getAccessibleContext().setAccessibleDescription(sentence.getText());
            repaint();
        });
    }

    @Override
    public List<JComponent> tools() {
        return List.of(choose, call, shown);
    }

    /** Asks for the call of the run on the right. */
    public void editCall() {
        call.requestFocusInWindow();
    }

    private final class Both extends Canvas {
        Both() {
            super(AccessibleRole.CANVAS);
            Keys.keepFocusOnClick(Widgets.named(this, "beside", "Two runs side by side"));
        }

        @Override
        protected void draw(Surface surface, double width, double height) {
            Snapshot now = playback.snapshot();
            Comparison both = comparing
                    .now()
                    .filter(each -> each.first()
                            .run()
                            .trace()
                            .steps()
                            .equals(now.trace().steps()))
                    .orElse(null);
            if (both == null || now.hidesFuture()) {
                String words = both == null
                        ? "Choose what to compare with, above."
                        : "The other run would give the answer away.";
                surface.textCentred(words, width / 2, height / 2, TextStyle.plain(14, Look.colour(ColourRole.MUTED)));
                return;
            }
            // At the start, whole trees say more than two empty ones.
            boolean isWhole = now.step().number().signum() == 0 && Fields.selected(shown) == SideBySide.Shown.TREES;
            new SideBySide(both, Look.palette(), Look.measurer())
                    .paint(
                            surface,
                            new Rectangle2D.Double(0, 0, width, height),
                            isWhole ? Optional.empty() : Optional.of(now.step().number()),
                            Fields.selected(shown),
                            MIN_TEXT_SIZE / TreeLabel.TEXT_SIZE / UIScale.getUserScaleFactor());
        }
    }
}

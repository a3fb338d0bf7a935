package hanoi.ui.editor;

import com.formdev.flatlaf.util.UIScale;
import hanoi.drawing.FinalPicture;
import hanoi.grading.CaseResult;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.TextWithButtons;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.RowLayout;
import hanoi.values.ValueText;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;

/** An exercise's task and cases, under the editor. A case is a button that opens its run. */
final class CaseList {
    private static final int MAX_SHOWN = 8;
    private static final int PICTURE_SIZE = 76;

    final VerticalPanel panel = new VerticalPanel();

    /** The buttons of the cases, with the failing cases first. */
    private List<JButton> byImportance = List.of();

    private final JLabel more = Widgets.styled(Widgets.label(""), "muted");
    private int failures;
    private int cases;

    void show(String task, String summary, List<CaseResult> all, Consumer<CaseResult> open) {
        Paragraph asked = Widgets.padded(new Paragraph(3), 4, 10, 0);
        asked.setText("The task: " + task);
        Paragraph verdict = Widgets.padded(Widgets.styled(new Paragraph(3), "strong"), 4, 10, 2);
        verdict.setName("casesSummary");
        verdict.setText(summary);
        byImportance = all.stream()
                .filter(each -> !each.hidden())
                .sorted(Comparator.comparing(CaseResult::passed))
                .limit(MAX_SHOWN)
                .map(each -> buttonFor(each, open))
                .toList();
        JPanel row = Widgets.padded(new JPanel(new RowLayout(4, true)), 2, 8, 4);
        row.setOpaque(false);
        byImportance.forEach(row::add);
        row.add(more);
        failures = (int) all.stream()
                .filter(each -> !each.hidden() && !each.passed() && each.hasRun())
                .count();
        cases = all.size();
        panel.removeRows();
        JComponent head = all.stream()
                .filter(each ->
                        !each.hidden() && !each.passed() && each.pictures().isPresent())
                .findFirst()
                .<JComponent>map(each -> new TextWithButtons(asked, wantedPictureOf(each)))
                .orElse(asked);
        List.of(new JSeparator(), head, verdict, row).forEach(panel::appendRow);
    }

    private static JLabel wantedPictureOf(CaseResult result) {
        FinalPicture wanted = new FinalPicture(result.pictures().orElseThrow().model());
        JLabel label = new JLabel(new ImageIcon(wanted.thumbnail(UIScale.scale(PICTURE_SIZE))));
        String words = "What " + result.call() + " should draw";
        label.setToolTipText(words);
        return Widgets.padded(Widgets.named(label, "wantedPicture", words), 4, 8, 0);
    }

    /** Leaves out the last cases until the list has this size. One always stays. */
    void fitInto(int width, int height) {
        panel.setSize(width, panel.getHeight());
        int shown = byImportance.size();
        showFirst(shown);
        while (shown > 1 && panel.getPreferredSize().height > height) {
            showFirst(--shown);
        }
    }

    private void showFirst(int shown) {
        for (int i = 0; i < byImportance.size(); i++) {
            byImportance.get(i).setVisible(i < shown);
        }
        more.setText(
                shown < failures ? "and " + (failures - shown) + " more wrong" : "and " + (cases - shown) + " more");
        more.setVisible(shown < cases);
    }

    private static JButton buttonFor(CaseResult result, Consumer<CaseResult> open) {
        boolean hasRun = result.hasRun();
        JButton button = Widgets.flat(Widgets.plainText(
                new JButton(result.passed() ? ButtonIcon.TICK : hasRun ? ButtonIcon.CLOSE : ButtonIcon.MINUS)));
        button.setEnabled(hasRun);
        String verdict = result.passed() ? " is right" : " is wrong";
        Widgets.named(button, "case " + result.call(), result.call() + (hasRun ? verdict : " has not run"))
                .setText(ValueText.shortened(result.call(), 44));
        button.setToolTipText(
                "It should give " + ValueText.shortened(result.expected(), 80) + ". Click to see its run.");
        button.addActionListener(event -> open.accept(result));
        return Widgets.styled(button, result.passed() ? "passed" : "failed");
    }
}

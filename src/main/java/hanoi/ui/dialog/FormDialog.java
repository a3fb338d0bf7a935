package hanoi.ui.dialog;

import com.formdev.flatlaf.util.UIScale;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.Picture;
import hanoi.ui.widget.BackgroundTasks;
import hanoi.ui.widget.FileDialogs;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.ScrollablePanel;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.Windows;
import hanoi.ui.widget.layout.ColumnLayout;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.ItemSelectable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.apache.commons.io.function.IOFunction;

/** A dialog with a preview, a column of controls that change it, and buttons. */
final class FormDialog {
    private static final Dimension SIZE = new Dimension(1020, 660);
    // The preview waits this long, so that it is not made again for every typed letter.
    private static final int DELAY_MILLIS = 200;

    final Notice notice = new Notice();
    final BackgroundTasks background = new BackgroundTasks(notice);
    final ExportFonts fonts = new ExportFonts();
    final FileDialogs dialogs;

    private final JComponent owner;
    private final Notice ownerNotice;
    private final JDialog dialog;
    private final JPanel form = Widgets.padded(new JPanel(new GridBagLayout()), 10, 12, 10);
    private final JPanel buttons = Widgets.padded(new JPanel(new RowLayout(8, false)), 8, 12, 10);
    private final PagePreview preview = new PagePreview(fonts);
    private final JLabel done = Widgets.plainText(new JLabel());
    private final Timer delay = new Timer(DELAY_MILLIS, null);
    private final Map<JComponent, JLabel> labels = new HashMap<>();
    private int rows;

    FormDialog(JComponent owner, Notice ownerNotice, String id, String title) {
        this.owner = owner;
        this.ownerNotice = ownerNotice;
        dialog = new JDialog(SwingUtilities.getWindowAncestor(owner), title);
        dialog.setName(id);
        dialogs = new FileDialogs(dialog);
        Widgets.named(preview, "preview", "Preview");
        done.setName("done");
        buttons.add(RowLayout.STRETCH, done);
        delay.setRepeats(false);
    }

    /** A control that changes the preview, after a label unless that is empty. */
    void add(String label, JComponent control) {
        GridBagConstraints place = new GridBagConstraints();
        place.gridy = rows++;
        place.fill = GridBagConstraints.HORIZONTAL;
        place.insets = UIScale.scale(new Insets(label.isEmpty() ? 0 : 6, 0, 0, 8));
        JLabel name = new JLabel(label);
        labels.put(control, name);
        name.setLabelFor(control);
        form.add(name, place);

        form.add(control, place);
        if (control instanceof JTextField field) {
            field.getDocument().addUndoableEditListener(edit -> delay.restart());
        } else if (control instanceof ItemSelectable choice) {
            choice.addItemListener(event -> delay.restart());
        }
    }

    /** Shows or hides a control with its label. */
    void setShown(JComponent control, boolean isShown) {
        control.setVisible(isShown);
        Objects.requireNonNull(labels.get(control)).setVisible(isShown);
        form.revalidate();
    }

    /** Labelled controls that few people need, which are shown while a box is ticked. */
    void addDisclosure(JCheckBox box, List<Map.Entry<String, JComponent>> controls) {
        add(" ", box);
        controls.forEach(each -> add(each.getKey(), each.getValue()));
        Runnable update = () -> controls.forEach(each -> setShown(each.getValue(), box.isSelected()));
        box.addItemListener(event -> update.run());
        update.run();
    }

    /** Muted text under a control. */
    void addNote(String... lines) {
        for (int i = 0; i < lines.length; i++) {
            add("", Widgets.padded(Widgets.styled(new JLabel(lines[i]), "muted"), i == 0 ? 4 : 0, 0, 0));
        }
    }

    void addButton(String id, String text, Runnable work) {
        buttons.add(Widgets.button(id, text, () -> {
            delay.stop();
            notice.attempt(work);
        }));
    }

    /** {@code pages} reads the controls, and returns the slow work that makes the preview. Both may throw. */
    void open(Supplier<Supplier<List<Picture>>> pages) {
        Runnable refresh = () -> {
            done.setText("");
            notice.attempt(() -> {
                Supplier<List<Picture>> work = pages.get();
                background.load("Laying it out…", progress -> work.get(), preview::show);
            });
        };
        delay.addActionListener(event -> refresh.run());
        JPanel column = new JPanel(new BorderLayout());
        column.add(form, BorderLayout.NORTH);
        JScrollPane controls = Scrolling.borderless(new JScrollPane(
                column,
                ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED,
                ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER));
        JPanel middle = new JPanel(new BorderLayout());
        middle.add(controls, BorderLayout.EAST);
        ScrollablePanel pagesView = new ScrollablePanel(preview);
        pagesView.add(preview);
        middle.add(new JScrollPane(
                pagesView,
                ScrollPaneConstants.VERTICAL_SCROLLBAR_ALWAYS,
                ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER));
        addButton("close", "Close", dialog::dispose);
        JPanel content = new JPanel(new ColumnLayout(middle));
        Stream.of(middle, notice.component(), background.component(), buttons).forEach(content::add);
        Windows.showBeside(dialog, content, SIZE, owner, () -> {
            delay.stop();
            background.cancelLoading();
            notice.forwardTo(ownerNotice);
        });
        refresh.run();
    }

    /** Runs work that saves a file. The work may return a warning. */
    void save(String what, IOFunction<DoubleConsumer, Optional<String>> work) {
        background.start("Writing " + what + "…", work, warning -> {
            done.setText("Saved " + what + ".");
            warning.ifPresent(notice::show);
        });
    }
}

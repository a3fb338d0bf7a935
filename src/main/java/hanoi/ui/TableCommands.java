package hanoi.ui;

import hanoi.ui.pane.DryRunView;
import hanoi.ui.widget.LongTable;
import hanoi.ui.widget.TableClip;
import hanoi.ui.widget.Widgets;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** The commands that switch the dry run, and those that copy from any table. */
final class TableCommands {
    private final DryRunView dryRun;
    private final Notice notice;

    TableCommands(DryRunView dryRun, Notice notice) {
        this.dryRun = dryRun;
        this.notice = notice;
    }

    /** Adds the commands, and returns the controls for the dry run's title bar. */
    JComponent[] addTo(Commands commands, Runnable revealDryRun) {
        commands.add(
                "Edit",
                new Command("copy", "Copy", this::copy, "menu C"),
                new Command("selectAll", "Select All", this::selectAll, "menu A"));
        Consumer<Runnable> revealing = change -> {
            revealDryRun.run();
            change.run();
        };
        Command byStep = new Command(
                        "byStep", "Dry Run by Step", () -> revealing.accept(() -> dryRun.setByCall(false)), "shift S")
                .dotted(() -> !dryRun.isByCall());
        Command byCall = new Command(
                        "byCall", "Dry Run by Call", () -> revealing.accept(() -> dryRun.setByCall(true)), "shift C")
                .dotted(dryRun::isByCall);
        Command allRows = new Command(
                        "allRows",
                        "Show All Rows",
                        () -> revealing.accept(() -> dryRun.setAllRows(!dryRun.showsAllRows())),
                        "shift A")
                .ticked(dryRun::showsAllRows);
        commands.add("View", byStep, byCall, allRows);
        return new JComponent[] {
            labelled(new JToggleButton(byStep), "By step"),
            labelled(new JToggleButton(byCall), "By call"),
            labelled(new JCheckBox(allRows), "All rows")
        };
    }

    private static AbstractButton labelled(AbstractButton button, String text) {
        Widgets.flat(button).setText(text);
        return button;
    }

    private void copy() {
        try {
            if (focused() instanceof JTextComponent text) {
                text.copy();
            } else {
                Toolkit.getDefaultToolkit()
                        .getSystemClipboard()
                        .setContents(new TableClip(focusedTable().selection()), null);
            }
        } catch (IllegalStateException busy) {
            notice.show("Another program is using the clipboard. Copy again.");
        }
    }

    private void selectAll() {
        if (focused() instanceof JTextComponent text) {
            text.selectAll();
        } else {
            focusedTable().table().selectAll();
        }
    }

    /** The table that has the focus, or else the dry run. */
    private LongTable focusedTable() {
        return SwingUtilities.getAncestorOfClass(LongTable.class, focused()) instanceof LongTable table
                ? table
                : dryRun.table();
    }

    private static @Nullable Component focused() {
        return KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
    }
}

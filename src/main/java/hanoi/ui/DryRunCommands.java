package hanoi.ui;

import hanoi.ui.pane.DryRunView;
import hanoi.ui.widget.Widgets;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JToggleButton;

/** The commands that change the dry run's mode. Each one also brings the table into view. */
record DryRunCommands(DryRunView dryRun, Runnable revealTable) {
    /** Adds the commands, and returns the controls for the table's title bar. */
    JComponent[] addTo(Commands commands) {
        Command byStep = new Command("byStep", "Dry Run by Step", () -> dryRun.setByCall(false), "shift S")
                .asRadioButton(() -> !dryRun.isByCall());
        Command byCall = new Command("byCall", "Dry Run by Call", () -> dryRun.setByCall(true), "shift C")
                .asRadioButton(dryRun::isByCall)
                .enabledIf(dryRun::hasCalls);
        Command allRows = new Command(
                        "allRows", "Show All Rows", () -> dryRun.setAllRows(!dryRun.showsAllRows()), "shift A")
                .asCheckBox(dryRun::showsAllRows);
        List.of(byStep, byCall, allRows).forEach(command -> command.precededBy(revealTable));
        commands.add(Menu.VIEW, byStep, byCall, allRows);
        return new JComponent[] {
            Widgets.labelled(new JToggleButton(byStep), "By step"),
            Widgets.labelled(new JToggleButton(byCall), "By call"),
            Widgets.labelled(new JCheckBox(allRows), "All rows")
        };
    }
}

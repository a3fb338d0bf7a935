package hanoi.ui.command;

import hanoi.table.DryRun;
import hanoi.text.Words;
import hanoi.ui.pane.DryRunView;
import hanoi.ui.widget.MenuItems;
import javax.swing.JButton;
import javax.swing.JComponent;

/** The commands that change the dry run's mode. Each one also brings the table into view. */
public record DryRunCommands(DryRunView dryRun, Runnable revealTable) {
    /** Adds the commands, and returns the button for the table's title bar. */
    public JComponent addTo(Commands commands) {
        Command byStep = choice("byStep", "Dry Run by Step", DryRun.Kind.STEP, "shift S");
        Command byCall = choice("byCall", "Dry Run by Call", DryRun.Kind.CALL, "shift C");
        Command byLine = choice("byLine", "Dry Run by Line", DryRun.Kind.LINE, "shift N");
        Command working = choice("working", "The Working", DryRun.Kind.WORKING, "shift W");
        Command allRows = new Command(
                        "allRows", "Show All Rows", () -> dryRun.setAllRows(!dryRun.showsAllRows()), "shift A")
                .asCheckBox(dryRun::showsAllRows)
                .precededBy(revealTable);
        commands.add(Menu.DRY_RUN, byStep, byCall, byLine, working);
        commands.add(Menu.DRY_RUN, allRows);
        JButton button = MenuItems.button("dryRunKind", "", () -> commands.itemsOf(Menu.DRY_RUN));
        button.getAccessibleContext().setAccessibleName("The kind of dry run");
        dryRun.onKindChange(kind -> button.setText(kind == DryRun.Kind.WORKING ? "Working" : "By " + Words.of(kind)));
        return button;
    }

    private Command choice(String id, String name, DryRun.Kind kind, String key) {

        return new Command(id, name, () -> dryRun.setKind(kind), key)
                .asRadioButton(() -> dryRun.kind() == kind)
                .enabledIf(() -> dryRun.canShow(kind))
                .precededBy(revealTable);
    }
}

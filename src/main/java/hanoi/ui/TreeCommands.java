package hanoi.ui;

import hanoi.ui.pane.TreeView;
import hanoi.ui.widget.ButtonIcon;
import hanoi.ui.widget.Widgets;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;

/** The commands of the recursion tree. Each one also brings the tree into view. */
record TreeCommands(TreeView tree, Runnable revealTree) {
    private static final int PAN = 90;

    /** Adds the commands, and returns the controls for the tree's title bar. */
    JComponent[] addTo(Commands commands) {
        Command in = command("treeZoomIn", "Zoom the Tree In", () -> tree.zoomBy(1), "Z")
                .icon(ButtonIcon.PLUS);
        Command out = command("treeZoomOut", "Zoom the Tree Out", () -> tree.zoomBy(-1), "shift Z")
                .icon(ButtonIcon.MINUS);
        Command fit = command("treeFit", "Fit the Tree", tree::fit, "X");
        Runnable toggleBase = () ->
                tree.setOptions(tree.options().hidingBaseCases(!tree.options().hideBaseCases()));
        Command base = command("baseCases", "Show Base Cases", toggleBase, "B")
                .asCheckBox(() -> !tree.options().hideBaseCases());
        Runnable toggleFuture = () ->
                tree.setOptions(tree.options().hidingFuture(!tree.options().hideFuture()));
        Command future = command("future", "Show the Future", toggleFuture, "H")
                .asCheckBox(() -> !tree.options().hideFuture());
        commands.add(Menu.TREE, in, out, fit);
        commands.add(Menu.TREE, command("fold", "Fold or Unfold This Call", tree::toggleFold, "C"), base, future);
        commands.add(
                Menu.TREE,
                command("panLeft", "Look Left", () -> tree.panBy(PAN, 0), "alt LEFT"),
                command("panRight", "Look Right", () -> tree.panBy(-PAN, 0), "alt RIGHT"),
                command("panUp", "Look Up", () -> tree.panBy(0, PAN), "alt UP"),
                command("panDown", "Look Down", () -> tree.panBy(0, -PAN), "alt DOWN"));
        return new JComponent[] {
            Widgets.labelled(new JCheckBox(base), "Base cases"),
            Widgets.labelled(new JCheckBox(future), "Future"),
            Widgets.iconButton(out),
            Widgets.iconButton(in),
            Widgets.labelled(new JButton(fit), "Fit")
        };
    }

    private Command command(String id, String name, Runnable work, String key) {
        return new Command(id, name, work, key).precededBy(revealTree);
    }
}

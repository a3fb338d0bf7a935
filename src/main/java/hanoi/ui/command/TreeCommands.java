package hanoi.ui.command;

import hanoi.ui.pane.TreeView;

/** The commands of the recursion tree. Each one also brings the tree into view. */
public record TreeCommands(TreeView tree, Runnable revealTree) {
    private static final int PAN = 90;

    public void addTo(Commands commands) {
        Command in = command("treeZoomIn", "Zoom the Tree In", () -> tree.zoomBy(1), "Z");
        Command out = command("treeZoomOut", "Zoom the Tree Out", () -> tree.zoomBy(-1), "shift Z");
        Command fit = command("treeFit", "Fit the Tree", tree::fit, "X");
        Runnable toggleBase = () ->
                tree.setOptions(tree.options().hidingBaseCases(!tree.options().hideBaseCases()));
        Command base = command("baseCases", "Show Base Cases", toggleBase, "B")
                .asCheckBox(() -> !tree.options().hideBaseCases());
        Runnable toggleFuture = () ->
                tree.setOptions(tree.options().hidingFuture(!tree.options().hideFuture()));
        Command future = command("future", "Show the Future", toggleFuture, "H")
                .asCheckBox(() -> !tree.options().hideFuture());
        commands.add(Menu.TREE, base, future);
        commands.add(Menu.TREE, in, out, fit);
        commands.addKeys(
                Menu.TREE,
                command("fold", "Fold or Unfold This Call", tree::toggleFold, "C"),
                command("panLeft", "Look Left", () -> tree.panBy(PAN, 0), "alt LEFT"),
                command("panRight", "Look Right", () -> tree.panBy(-PAN, 0), "alt RIGHT"),
                command("panUp", "Look Up", () -> tree.panBy(0, PAN), "alt UP"),
                command("panDown", "Look Down", () -> tree.panBy(0, -PAN), "alt DOWN"));
    }

    private Command command(String id, String name, Runnable work, String key) {
        return new Command(id, name, work, key).precededBy(revealTree);
    }
}

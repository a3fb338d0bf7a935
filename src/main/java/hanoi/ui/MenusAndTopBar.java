package hanoi.ui;

import hanoi.ui.bar.GoToForm;
import hanoi.ui.bar.ProgramForm;
import hanoi.ui.bar.ReportBar;
import hanoi.ui.bar.SetupBar;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.DryRunCommands;
import hanoi.ui.command.EditCommands;
import hanoi.ui.command.FullScreen;
import hanoi.ui.command.HelpWindow;
import hanoi.ui.command.LayoutCommands;
import hanoi.ui.command.LookCommands;
import hanoi.ui.command.Menu;
import hanoi.ui.command.TreeCommands;
import hanoi.ui.editor.Editing;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.Workspace;
import hanoi.ui.marking.MarkCommands;
import hanoi.ui.pane.StatusLine;
import hanoi.ui.shell.WindowParts;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Widgets;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;

/** Fills the menus and the top bar. Commands and controls appear in the order in which they are added here. */
final class MenusAndTopBar {
    private final WindowParts parts;
    private final Commands commands;
    private final SetupBar topBar;
    private final LayoutCommands layouts;

    /** Adds the View menu, which needs none of the window's features. */
    MenusAndTopBar(WindowParts parts, FullScreen fullScreen) {
        this.parts = parts;
        commands = parts.commands;
        topBar = parts.topBar;
        Workspace workspace = parts.workspace;
        layouts = new LayoutCommands(commands, workspace);
        workspace.addTool(
                Pane.DRY_RUN, new DryRunCommands(parts.dryRun, () -> workspace.reveal(Pane.DRY_RUN)).addTo(commands));
        new TreeCommands(parts.tree, () -> workspace.reveal(Pane.TREE)).addTo(commands);
        workspace.setOptions(Pane.TREE, () -> commands.itemsOf(Menu.TREE));
        LookCommands.addTo(commands, parts.settings, parts.pegs, fullScreen);
    }

    /** Adds the commands and controls of the window's features. */
    void add(Editing editing, MarkCommands marking, FileCommands files, ReportBar report, StatusLine status) {
        editing.commands.addToEditMenu(commands);
        new EditCommands(parts.workspace, parts.notice).addTo(commands);
        files.addTo(commands);
        editing.commands.addToFileMenu(commands);
        parts.workspace.addTool(Pane.SOURCE, Widgets.labelled(new JButton(editing.commands.edit), "Edit"));
        topBar.addControl(TitleButton.create(parts.opener, editing, files.examples));
        parts.puzzleForm.addTo(topBar, commands);
        new OutputCommands(parts, editing).addTo(commands);
        marking.addToWindow();
        ProgramForm.addTo(topBar, commands, parts.opener, parts.dialogs, parts.notice);
        report.addTo(commands);
        new CompareCommands(parts, editing).addTo(commands);
        new StopCommands(parts, editing).addTo(commands);
        Command goToStep = GoToForm.addTo(topBar, commands, parts.playback, parts.notice);
        status.onStepCountClick(goToStep::performIfEnabled);
        addMainButtons(marking.markClass);
        new HelpWindow(parts.window, commands).addCommands();
    }

    private void addMainButtons(Command markClass) {
        JComponent strip = layouts.strip(parts.playback);
        JComponent dropDown = layouts.dropDown();
        JComponent actions = Widgets.group(
                "",
                4,
                MenuItems.button("practise", "Practise", () -> commands.itemsOf(Menu.PRACTICE)),
                MenuItems.button("handOut", "Hand out", () -> commands.itemsOf(Menu.HAND_OUT)),
                Widgets.labelled(new JButton(markClass), "Mark a class"));
        topBar.addIfThereIsRoom(
                List.of(strip, dropDown, actions),
                List.of(List.of(strip, actions), List.of(dropDown, actions), List.of(actions), List.of(dropDown)));
    }
}

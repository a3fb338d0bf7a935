package hanoi.ui;

import hanoi.draw.Theme;
import hanoi.export.paper.Printout;
import hanoi.export.picture.Export;
import hanoi.export.picture.Lettering;
import hanoi.export.picture.PictureFormat;
import hanoi.export.picture.View;
import hanoi.marking.Subject;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.table.StepRange;
import hanoi.table.Table;
import hanoi.ui.dialog.DryRunFile;
import hanoi.ui.dialog.ExportDialog;
import hanoi.ui.dialog.Printer;
import hanoi.ui.dialog.WorksheetDialog;
import hanoi.ui.layout.Workspace;
import hanoi.ui.pane.DryRunView;
import hanoi.ui.widget.Background;
import hanoi.ui.widget.Choosers;
import hanoi.ui.widget.Look;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.PictureClip;
import hanoi.ui.widget.SystemClipboard;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;

/** The commands that take the run out of the window: into a file, onto the clipboard, or onto paper. */
record OutputCommands(
        JComponent window,
        Playback playback,
        Opener opener,
        Workspace workspace,
        DryRunView dryRun,
        Background background,
        Notice notice,
        Choosers choosers) {

    void addTo(Commands commands) {
        BooleanSupplier hasViews = () -> View.ALL.fits(playback.snapshot().run());
        commands.add(
                "File",
                new Command(
                                "export",
                                "Export a Picture…",
                                () -> new ExportDialog(window, playback.snapshot(), activeView()).open(),
                                "menu shift E")
                        .when(hasViews),
                new Command("saveDryRun", "Save the Dry Run…", () -> notice.attempt(this::saveDryRun), "menu S")
                        .when(hasViews),
                new Command(
                                "worksheet",
                                "Make a Worksheet…",
                                () -> new WorksheetDialog(window, subject()).open(),
                                "menu K")
                        .when(hasViews),
                new Command("print", "Print…", this::print, "menu P").when(hasViews));
        commands.add(
                "Edit",
                new Command("copyView", "Copy the View as a Picture", this::copyView, "menu shift C").when(hasViews));
    }

    private Subject subject() {
        return playback.snapshot()
                .run()
                .solved()
                .<Subject>map(Subject.Solved::new)
                .orElseGet(() -> opener.shown().orElseThrow());
    }

    /** That of the pane that was used last. */
    private View activeView() {
        return workspace
                .active()
                .map(pane -> switch (pane) {
                    case PEGS -> View.PEGS;
                    case STACK -> View.STACK;
                    case TREE -> View.TREE;
                    default -> View.ALL;
                })
                .filter(view -> view.fits(playback.snapshot().run()))
                .orElse(View.ALL);
    }

    private Export exportOf(View view, Theme theme) {
        Snapshot now = playback.snapshot();
        return new Export(now.run(), view, Optional.of(StepRange.only(now.step())), PictureFormat.PNG, theme);
    }

    private void copyView() {
        Export export = exportOf(activeView(), Look.theme());
        background.start("Drawing…", progress -> export.image(), image -> {
            export.complaint().ifPresent(notice::show);
            SystemClipboard.use(notice, clipboard -> clipboard.setContents(new PictureClip(image), null));
        });
    }

    private void saveDryRun() {
        new DryRunFile(dryRun.wholeTable()).save(choosers, background);
    }

    private void print() {
        Export export = exportOf(View.ALL, Theme.LIGHT);
        Table table = dryRun.wholeTable();
        Lettering lettering = new Lettering();
        background.start(
                "Laying it out…",
                progress -> Printout.pages(export.picture(), table, Printer.usualPaper(), lettering),
                pages -> new Printer(pages, lettering).ask("Hanoi", background, notice));
    }
}

package hanoi.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.draw.Theme;
import hanoi.export.TableFormat;
import hanoi.export.WholeFile;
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
import hanoi.ui.layout.Workspace;
import hanoi.ui.pane.DryRunView;
import hanoi.ui.widget.Look;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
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
    private static final int ROWS_BETWEEN_REPORTS = 2000;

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
            try {
                Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new PictureClip(image), null);
                export.complaint().ifPresent(notice::show);
            } catch (IllegalStateException busy) {
                notice.show("Another program is using the clipboard. Copy again.");
            }
        });
    }

    private void saveDryRun() {
        Table table = dryRun.wholeTable();
        TableFormat.refuseHugeFile(table.size(), "Take fewer disks, or save a range with hanoi dry-run --steps.");
        choosers.toSave(
                        "Save the dry run",
                        "dry-run",
                        Stream.of(
                                        TableFormat.CSV,
                                        TableFormat.HTML,
                                        TableFormat.MARKDOWN,
                                        TableFormat.TEXT,
                                        TableFormat.TSV)
                                .map(TableFormat::extension)
                                .toList())
                .ifPresent(file -> background.start(
                        "Writing " + file.getFileName() + "…",
                        progress -> {
                            TableFormat format = Arrays.stream(TableFormat.values())
                                    .filter(its -> file.toString()
                                            .toLowerCase(Locale.ROOT)
                                            .endsWith("." + its.extension()))
                                    .findFirst()
                                    .orElseThrow();
                            WholeFile.write(file, true, bytes -> {
                                Writer out = new OutputStreamWriter(bytes, UTF_8);
                                format.write(reporting(table, progress), out);
                                out.flush();
                            });
                            return file;
                        },
                        saved -> {}));
    }

    private static Table reporting(Table table, DoubleConsumer progress) {
        AtomicLong written = new AtomicLong();
        return new Table(
                table.title(),
                table.columns(),
                table.size(),
                action -> table.rows().forEach(action.andThen(row -> {
                    if (written.incrementAndGet() % ROWS_BETWEEN_REPORTS == 0) {
                        progress.accept(written.get() / table.size().doubleValue());
                    }
                })));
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

    private record PictureClip(Image image) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.imageFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.equals(DataFlavor.imageFlavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(flavor)) {
                throw new UnsupportedFlavorException(flavor);
            }
            return image;
        }
    }
}

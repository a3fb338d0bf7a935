package hanoi.ui.dialog;

import static java.math.BigInteger.ZERO;

import hanoi.export.table.DryRunExport;
import hanoi.export.table.TableFormat;
import hanoi.io.WholeFile;
import hanoi.table.DryRun;
import hanoi.table.StepRange;
import hanoi.table.Table;
import hanoi.trace.Trace;
import hanoi.ui.widget.BackgroundTasks;
import hanoi.ui.widget.FileDialogs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** File > Save the Dry Run. */
public record DryRunFile(Trace trace, DryRun.Kind kind) {
    private static final int ROWS_BETWEEN_REPORTS = 2000;
    private static final List<TableFormat> FORMATS =
            List.of(TableFormat.CSV, TableFormat.HTML, TableFormat.MARKDOWN, TableFormat.TEXT, TableFormat.TSV);

    public void save(FileDialogs dialogs, BackgroundTasks background) {
        TableFormat.checkFileSize(tableFor(TableFormat.CSV).size(), "Use fewer disks.");
        List<String> extensions = FORMATS.stream().map(TableFormat::extension).toList();
        dialogs.toSave("Save the dry run", "dry-run", extensions)
                .ifPresent(file -> background.start(
                        "Writing " + file.getFileName() + "…", progress -> write(file, progress), saved -> {}));
    }

    private Path write(Path file, DoubleConsumer progress) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        TableFormat format = FORMATS.stream()
                .filter(candidate -> name.endsWith("." + candidate.extension()))
                .findFirst()
                .orElseThrow();
        Table table = reportingTo(progress, tableFor(format));
        WholeFile.write(
                file,
                true,
                WholeFile.utf8(out -> DryRunExport.write(
                        new DryRunExport.Rows(kind, trace, new StepRange(ZERO, trace.steps()), table), format, out)));
        return file;
    }

    private Table tableFor(TableFormat format) {
        return DryRunExport.tableOf(kind, trace, new StepRange(ZERO, trace.steps()), format);
    }

    private static Table reportingTo(DoubleConsumer progress, Table table) {
        AtomicLong written = new AtomicLong();
        Consumer<List<String>> count = row -> {
            if (written.incrementAndGet() % ROWS_BETWEEN_REPORTS == 0) {
                progress.accept(written.get() / table.size().doubleValue());
            }
        };
        return new Table(
                table.title(),
                table.columns(),
                table.size(),
                action -> table.rows().forEach(action.andThen(count)));
    }
}

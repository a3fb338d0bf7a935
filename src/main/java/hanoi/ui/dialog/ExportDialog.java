package hanoi.ui.dialog;

import static java.math.BigInteger.ZERO;

import hanoi.draw.Theme;
import hanoi.export.picture.Aspect;
import hanoi.export.picture.PictureExport;
import hanoi.export.picture.PictureFormat;
import hanoi.export.picture.PictureStyle;
import hanoi.export.picture.SlideOptions;
import hanoi.export.picture.View;
import hanoi.io.WholeFile;
import hanoi.playback.Snapshot;
import hanoi.table.StepRange;
import hanoi.text.Words;
import hanoi.trace.Trace;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Notice;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;

/** Hand out > Slides or a Picture. */
public final class ExportDialog {
    private static final BigInteger MAX_SUGGESTED = BigInteger.valueOf(80);

    private final Snapshot snapshot;
    private final FormDialog dialog;
    private final JComboBox<View> view;
    private final JComboBox<PictureFormat> format =
            Fields.comboBox("format", "Format", PictureFormat.values(), ExportDialog::titleOf);
    private final JComboBox<Theme> theme = Fields.comboBox("colours", "Theme", Theme.values(), Words::title);
    private final JTextField steps =
            Fields.text("steps", "A step, a range such as 0..12, or nothing for the whole tree or the whole run", 12);
    private final JComboBox<Aspect> aspect = Fields.comboBox(
            "aspect",
            "The shape of a slide",
            Aspect.values(),
            shape -> shape == Aspect.FIT ? "Just the views" : shape.word());
    private final JTextField pace = Fields.text("pace", "How many seconds each step is shown", 4);
    private String suggested;

    public ExportDialog(JComponent owner, Notice notice, Snapshot snapshot) {
        this.snapshot = snapshot;
        dialog = new FormDialog(owner, notice, "exportDialog", "Slides or a picture");
        Stream<View> fitting = Stream.of(View.values()).filter(each -> each.fits(snapshot.run()));
        view = Fields.comboBox("view", "View", fitting.toArray(View[]::new), Words::title);
        view.setSelectedItem(View.ALL);
        format.setSelectedItem(PictureFormat.PDF);
        suggested = defaultSteps();
        steps.setText(suggested);
        pace.setText("1");
        format.addActionListener(event -> {
            showControlsForFormat();
            boolean untouched = steps.getText().equals(suggested);
            suggested = defaultSteps();
            if (untouched) {
                steps.setText(suggested);
            }
        });
    }

    private static String titleOf(PictureFormat format) {
        return format == PictureFormat.PDF ? "PDF slides" : format.name();
    }

    private void showControlsForFormat() {
        dialog.setShown(aspect, Fields.selected(format).holdsManySteps());
        dialog.setShown(pace, Fields.selected(format) == PictureFormat.GIF);
    }

    /** The current step. For a PDF or a GIF, the whole of a short run, or part of a long one from here on. */
    private String defaultSteps() {
        BigInteger now = snapshot.step().number();
        BigInteger last = snapshot.trace().steps();
        if (!Fields.selected(format).holdsManySteps()) {
            return snapshot.position().toString();
        }
        BigInteger first = now.min(last.subtract(MAX_SUGGESTED)).max(ZERO);
        return first + ".." + last.min(first.add(MAX_SUGGESTED));
    }

    public void open() {
        dialog.add("View", view);
        dialog.add("Format", format);
        dialog.add("Theme", theme);
        dialog.add("Shape", aspect);
        dialog.add("Seconds a step", pace);
        dialog.add("Steps", steps);
        dialog.addNote(
                "One step, or a range such as 0..12",
                "for slides or a GIF. Leave it empty",
                "for the whole tree or the whole GIF.");
        showControlsForFormat();
        dialog.addButton("saveExport", "Save…", this::save);
        dialog.open(() -> {
            PictureExport export = export();
            return () -> List.of(export.picture());
        });
    }

    private PictureExport export() {
        Trace trace = snapshot.trace();
        String typed = steps.getText();
        Optional<StepRange> range = Optional.empty();
        if (typed.contains("..")) {
            range = Optional.of(StepRange.parse("Steps", typed, trace));
        } else if (!typed.isBlank()) {
            range = Optional.of(StepRange.only(StepRange.parsePosition("The step", typed, trace)));
        }
        PictureFormat chosen = Fields.selected(format);
        SlideOptions options = new SlideOptions(
                chosen.holdsManySteps() ? Optional.of(Fields.selected(aspect)) : Optional.empty(),
                chosen == PictureFormat.GIF
                        ? SlideOptions.parsePace("The time of a step", pace.getText())
                        : SlideOptions.DEFAULT.pace());
        return new PictureExport(
                snapshot.run(),
                Fields.selected(view),
                range,
                new PictureStyle(chosen, Fields.selected(theme), options));
    }

    private void save() {
        PictureExport export = export();
        String name = Words.of(Fields.selected(view)) + "." + Words.of(Fields.selected(format));
        dialog.dialogs
                .toSave("Save the slides or the picture", name)
                .ifPresent(file -> dialog.save(String.valueOf(file.getFileName()), progress -> {
                    WholeFile.write(file, true, out -> export.writeTo(out, progress));
                    return export.warning();
                }));
    }
}

package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.cli.console.ProgressBar;
import hanoi.draw.Theme;
import hanoi.explain.Comparison;
import hanoi.export.picture.Aspect;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.Picture;
import hanoi.export.picture.PictureExport;
import hanoi.export.picture.PictureFile;
import hanoi.export.picture.PictureFormat;
import hanoi.export.picture.PictureStyle;
import hanoi.export.picture.SideBySide;
import hanoi.export.picture.SlideOptions;
import hanoi.export.picture.View;
import hanoi.export.player.Player;
import hanoi.io.QuickCompiler;
import hanoi.puzzle.Run;
import hanoi.subject.Subject;
import hanoi.table.StepRange;
import hanoi.text.UserError;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Write a run as a web page, as slides, or as a picture.",
        footer = {
            "  hanoi export 3 --quiz -o run.html",
            "  hanoi export 3 --view tree -o tree.svg",
            "  hanoi export 3 --steps 0..12 -o slides.pdf"
        })
final class ExportCommand implements Subcommand {
    private static final int LONG_JOB_STEPS = 200;

    @Parameters(paramLabel = "SUBJECT", description = SubjectOptions.SUBJECT)
    String subject = "";

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            description = "pegs, stack, tree, data, drawing, source, one-level or all (default).")
    String view = "all";

    @Option(
            names = "--step",
            paramLabel = "K",
            description = "The step, or a line such as 12.3 (default: a whole tree, or a whole GIF).")
    @Nullable
    String step;

    @Option(
            names = "--steps",
            paramLabel = "A..B",
            description = "These steps, as slides in a PDF, a GIF or a web page.")
    @Nullable
    String steps;

    @Option(
            names = "--theme",
            paramLabel = "THEME",
            description = "light, dark or contrast (default: light; a web page follows the device).")
    @Nullable
    String theme;

    @Option(names = "--aspect", paramLabel = "SHAPE", description = "16:9 (default for slides and GIFs), 4:3 or fit.")
    @Nullable
    String aspect;

    @Option(names = "--pace", paramLabel = "SECONDS", description = "How long a GIF shows each step (default: 1).")
    @Nullable
    String pace;

    @Option(
            names = "--beside",
            paramLabel = "SUBJECT",
            description = "Another run, to picture the two trees side by side.")
    @Nullable
    String beside;

    @Option(names = "--quiz", description = "A web page asks what happens next, and gives a score.")
    boolean quiz;

    @Mixin
    SubjectOptions subjectOptions = new SubjectOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Console console) throws IOException {
        String file = output.file;
        if (file == null || !file.matches("(?is).*\\.(html?|svg|png|pdf|gif)")) {
            throw new UserError("Give a file that ends in .html, .svg, .png, .pdf or .gif, such as -o run.html.");
        }
        if (pace != null && !file.matches("(?is).*\\.gif")) {
            throw new UserError("--pace is only for a GIF.");
        }
        Optional<Theme> colours =
                Optional.ofNullable(theme).map(typed -> Usage.choice("--theme", typed, List.of(Theme.values())));
        if (beside != null) {
            writeBeside(beside, colours.orElse(Theme.LIGHT), console);
            return Cli.DONE;
        }
        Optional<String> warning = file.matches("(?is).*\\.html?")
                ? writePage(colours, console)
                : writePicture(colours.orElse(Theme.LIGHT), console);
        warning.ifPresent(console::printError);
        return Cli.DONE;
    }

    private void writeBeside(String other, Theme colours, Console console) throws IOException {
        if (steps != null || quiz || !view.matches("(?i)all|tree")) {
            throw new UserError("--beside gives one picture of two trees, so --steps, --quiz and --view do not apply.");
        }
        PictureFormat format = output.format(null, List.of(PictureFormat.SVG, PictureFormat.PNG, PictureFormat.PDF));
        Subject first = subjectOptions.open(subject, true, console);
        Comparison both = Comparison.of(first, subjectOptions.openLike(first, other, console));
        Optional<BigInteger> at = Optional.ofNullable(step)
                .map(typed -> StepRange.parsePosition(
                                "--step", typed, first.run().trace())
                        .step());
        ExportFonts fonts = new ExportFonts();
        Picture slide = new SideBySide(both, colours.palette(), fonts).slide(at, aspect().orElse(Aspect.WIDE));
        output.write(console, out -> PictureFile.write(slide, format, fonts, out));
    }

    private Optional<Aspect> aspect() {
        return Optional.ofNullable(aspect)
                .map(typed -> Usage.choice("--aspect", typed, List.of(Aspect.values()), Aspect::word));
    }

    private Optional<String> writePage(Optional<Theme> colours, Console console) throws IOException {
        if (!view.equalsIgnoreCase("all") || aspect != null) {
            throw new UserError(
                    "--view and --aspect are only for pictures. A web page has every view, and fits its reader's screen.");
        }
        Subject opened = subjectOptions.open(subject, true, console);
        Trace trace = opened.run().trace();
        StepRange range = StepRange.parse("--steps", Objects.requireNonNullElse(steps, ".."), trace);
        Position start = step == null ? Position.of(range.first()) : StepRange.parsePosition("--step", step, trace);
        if (start.step().compareTo(range.first()) < 0 || start.step().compareTo(range.last()) > 0) {
            throw new UserError("--step " + step + " is not among --steps " + steps + ".");
        }
        QuickCompiler.endIfLong(range.last().subtract(range.first()), LONG_JOB_STEPS);
        Player player = new Player(opened.run(), range);
        try (ProgressBar bar = new ProgressBar(console)) {
            output.writeText(console, out -> out.write(player.page(opened.title(), start, colours, quiz, bar::show)));
        }
        return player.warning();
    }

    private Optional<String> writePicture(Theme colours, Console console) throws IOException {
        if (quiz) {
            throw new UserError("--quiz is only for a web page, such as -o run.html.");
        }
        if (step != null && steps != null) {
            throw new UserError("Give --step or --steps, not both.");
        }
        View chosen = Usage.choice("--view", view, List.of(View.values()));
        SlideOptions options = new SlideOptions(
                aspect(), pace == null ? SlideOptions.DEFAULT.pace() : SlideOptions.parsePace("--pace", pace));
        Run run = subjectOptions.openWithSteps(subject, console).run();
        Optional<StepRange> range = Optional.empty();
        if (steps != null) {
            range = Optional.of(StepRange.parse("--steps", steps, run.trace()));
        } else if (step != null) {
            range = Optional.of(StepRange.only(StepRange.parsePosition("--step", step, run.trace())));
        }
        PictureExport export = new PictureExport(
                run,
                chosen,
                range,
                new PictureStyle(output.format(null, List.of(PictureFormat.values())), colours, options));
        QuickCompiler.endIfLong(export.stepCount(), LONG_JOB_STEPS);
        try (ProgressBar bar = new ProgressBar(console)) {
            output.write(console, out -> export.writeTo(out, bar::show));
        }
        return export.warning();
    }
}

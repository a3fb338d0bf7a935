package hanoi.export.picture;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.draw.Palette;
import hanoi.explain.Explanation;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.table.StepRange;
import hanoi.text.Message;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.trace.Event;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.util.Lazy;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Exports some steps of a run to a file. The constructor rejects an export that would be too large to use. */
public final class PictureExport {
    /** The 1,277 steps of eight disks. */
    private static final int MAX_PAGES = 1300;
    /** The 637 steps of seven disks, which play for more than ten minutes. */
    private static final int MAX_FRAMES = 640;

    private static final int MAX_ANIMATED_STEPS = 160;
    private static final int GLIDING_FRAMES = 8;
    // In hundredths of a second.

    private static final int GLIDE_TIME = 5;
    private static final int END_TIME = 300;

    private final Run run;
    private final View view;
    private final PictureFormat format;
    private final Palette palette;
    private final SlideOptions options;
    private final StepRange range;
    private final boolean wholeTree;
    private final ExportFonts fonts = new ExportFonts();

    /** Prepares an export. If no steps are given, a GIF shows the whole run, a tree or a drawing is drawn whole, and other views show step 0. */
    public PictureExport(Run run, View view, Optional<StepRange> steps, PictureStyle style) {
        this.run = run;
        this.view = view;
        format = style.format();
        palette = style.theme().palette();
        options = style.slides();
        if (!view.fits(run)) {
            throw new UserError(
                    switch (view) {
                        case PEGS -> "This run makes no moves, so it has no pegs to draw.";
                        case DATA -> "This run has no array, collection or object to draw.";
                        case DRAWING -> "This run draws nothing.";
                        case SOURCE -> "A list of moves has no source to draw.";
                        default -> "This run makes no recursive calls, so it has no stack or tree to draw.";
                    });
        }
        BigInteger only = view == View.DRAWING ? run.trace().steps() : ZERO;
        range = steps.orElse(
                format == PictureFormat.GIF ? new StepRange(ZERO, run.trace().steps()) : new StepRange(only, only));
        wholeTree = steps.isEmpty()
                && format != PictureFormat.GIF
                && (view == View.TREE || view == View.ALL)
                && View.TREE.fits(run);
        checkLimits();
    }

    /** The picture of the first step, for a clipboard or a printer. */
    public Picture picture() {
        Snapshot step = steps().get(0);
        return pages(List.of(step)).apply(step);
    }

    public BufferedImage image() {
        return PictureFile.imageOf(picture(), fonts);
    }

    /** {@code progress} receives values from 0 to 1, and may throw to cancel. */
    public void writeTo(OutputStream out, DoubleConsumer progress) throws IOException {
        switch (format) {
            case SVG, PNG -> PictureFile.write(picture(), format, fonts, out);
            case PDF -> {
                List<Snapshot> steps = steps();
                PdfSurface.write(steps.stream().map(pages(steps)).toList(), "Hanoi", fonts, progress, out);
            }
            case GIF -> animate(out, progress);
        }
    }

    /** What the user should know about the file once it is written. */
    public Optional<String> warning() {
        return format == PictureFormat.SVG ? Optional.empty() : fonts.warning();
    }

    private void animate(OutputStream out, DoubleConsumer progress) throws IOException {
        List<Snapshot> steps = steps();
        Function<Snapshot, Picture> pages = pages(steps);
        Lazy<Frames> layout = new Lazy<>(() -> layout(steps));
        boolean animated = steps.size() <= MAX_ANIMATED_STEPS
                && view.partsOf(run).contains(View.PEGS)
                && options.pace() >= GLIDING_FRAMES * GLIDE_TIME;
        try (GifWriter gif = new GifWriter(GifColours.of(palette, run), out)) {
            BufferedImage image = null;
            for (int i = 0; i < steps.size(); i++) {
                Snapshot step = steps.get(i);
                for (int frame = 1;
                        animated && i > 0 && step.step().event() == Event.MOVE && frame < GLIDING_FRAMES;
                        frame++) {
                    double time = frame / (double) GLIDING_FRAMES;
                    if (frame == 1 || image == null) {
                        image = ImageSurface.render(
                                layout.get().between(steps.get(i - 1), step, time), 1, fonts, image);
                    } else {
                        Graphics2D graphics = image.createGraphics();
                        layout.get()
                                .pegsBetween(steps.get(i - 1), step, time)
                                .accept(new ImageSurface(graphics, fonts));
                        graphics.dispose();
                    }
                    gif.add(image, GLIDE_TIME);
                }
                image = ImageSurface.render(pages.apply(step), 1, fonts, image);
                gif.add(image, i == steps.size() - 1 ? Math.max(END_TIME, options.pace()) : options.pace());
                progress.accept((i + 1.0) / steps.size());
            }
        }
    }

    private Function<Snapshot, Picture> pages(List<Snapshot> steps) {
        if (view != View.ONE_LEVEL) {
            return layout(steps)::at;
        }
        LevelSlide slide = new LevelSlide(run, new Explanation(run, Explanation.QUICK), palette, fonts);
        return step -> slide.at(step, options.aspect().orElse(Aspect.WIDE));
    }

    private Frames layout(List<Snapshot> steps) {
        RunPainter painter = new RunPainter(run, palette, fonts);
        boolean isSlides = format == PictureFormat.GIF || !range.first().equals(range.last());
        Aspect aspect = options.aspect().orElse(isSlides ? Aspect.WIDE : Aspect.FIT);
        SourcePicture source = new SourcePicture(steps);
        ViewLayout layout = aspect == Aspect.FIT
                ? new FittedPage(painter, source, view, steps)
                        .layOut(wholeTree && options.aspect().isPresent())
                : new SlidePage(painter, source).layOut(view, steps, aspect);
        return new Frames(painter.with(layout.tree()), source, layout);
    }

    private List<Snapshot> steps() {
        Trace trace = run.trace();
        if (wholeTree && view == View.TREE) {
            return List.of(Snapshot.pastTheEnd(run));
        }
        List<Snapshot> steps = new ArrayList<>();
        trace.forEachStep(
                range.first(),
                range.last(),
                step -> steps.add(Snapshot.at(run, new Position(step.number(), range.line()))));
        return steps;
    }

    public BigInteger stepCount() {
        return range.last().subtract(range.first()).add(ONE);
    }

    private void checkLimits() {
        BigInteger count = stepCount();
        if (count.compareTo(ONE) > 0 && !format.holdsManySteps()) {
            throw new UserError("A range of steps needs a PDF or a GIF. " + format + " holds one step.");
        }
        BigInteger max = BigInteger.valueOf(format == PictureFormat.GIF ? MAX_FRAMES : MAX_PAGES);
        if (count.compareTo(max) > 0) {
            throw new UserError(Message.of("That is %s, and a %s takes at most %s. Narrow it to a range of steps"
                            .formatted(Numbers.plural(count, "step"), format, Numbers.withCommas(max)))
                    .flag("--steps A..B")
                    .then(", or take a shorter run."));
        }
        BigInteger nodes = FittedPage.nodesOf(run.trace());
        if (wholeTree && options.aspect().isPresent() && !FittedPage.hasSmallTree(run.trace())) {
            throw new UserError(Message.of("The whole tree has %s, and a picture takes at most %s. Give a step"
                            .formatted(Numbers.plural(nodes, "node"), FittedPage.MAX_NODES))
                    .flag("--step K")
                    .then(" to fold it around that, or take a shorter run."));
        }
    }
}

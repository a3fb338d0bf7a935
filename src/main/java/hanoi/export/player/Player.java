package hanoi.export.player;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.draw.Theme;
import hanoi.export.Json;
import hanoi.export.web.Html;
import hanoi.io.Resources;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.table.DryRun;
import hanoi.table.StepRange;
import hanoi.text.Message;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.trace.Detail;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;

/** Some steps of a run, for a browser. The constructor refuses more steps than a page can hold. */
public final class Player {
    /** The 1,277 steps of eight disks. */
    public static final int MAX_STEPS = 1300;

    private static final int MAX_LINES = 5000;
    /** The browser makes an element for each shape at each step. */
    private static final int MAX_SHAPES = 10_000;

    private final Run run;
    private final StepRange range;
    private final List<DryRun.Kind> kinds = new ArrayList<>();
    /** The rows of the run's lines that are in the range: those after the first number, up to the second. */
    private final BigInteger linesBefore;

    private final BigInteger lastLine;

    public Player(Run run, StepRange range) {
        this.run = run;
        this.range = range;
        BigInteger steps = range.last().subtract(range.first());
        if (steps.compareTo(BigInteger.valueOf(MAX_STEPS)) > 0) {
            throw new UserError(Message.of("That is %s, and a web page takes at most %s. Narrow it to a range of steps"
                            .formatted(Numbers.plural(steps, "step"), Numbers.withCommas(MAX_STEPS)))
                    .flag("--steps A..B")
                    .then(", or use a smaller run."));
        }
        if (run.drawing()
                .filter(drawing -> drawing.shapes().size() > MAX_SHAPES)
                .isPresent()) {
            throw new UserError("A web page takes a drawing of at most " + Numbers.withCommas(MAX_SHAPES)
                    + " shapes. Use a smaller run, or export a picture.");
        }
        Optional<Detail> detail = run.trace().detail();
        linesBefore =
                detail.map(lines -> lines.rowsUpTo(Position.of(range.first()))).orElse(ZERO);
        lastLine = detail.map(lines -> lines.rowsUpTo(new Position(range.last(), Integer.MAX_VALUE)))
                .orElse(ZERO);
        if (run.trace().steps().signum() > 0) {
            kinds.add(DryRun.Kind.suiting(run));
        }
        if (lastLine.compareTo(linesBefore) > 0 && !hasTooManyLines()) {
            kinds.add(DryRun.Kind.LINE);
        }
        if (kinds.isEmpty()) {
            throw new UserError(
                    hasTooManyLines()
                            ? tooManyLines() + " Use a smaller run."
                            : "This run has no steps and no lines to show.");
        }
    }

    /** All of a short run, or else so many steps around one of them. */
    public static StepRange around(BigInteger step, int steps, Trace trace) {
        BigInteger count = BigInteger.valueOf(steps);
        BigInteger last = step.add(count.shiftRight(2)).max(count).min(trace.steps());
        return new StepRange(last.subtract(count).max(ZERO), last);
    }

    /** What the page leaves out of the run, if anything. */
    public Optional<String> warning() {
        boolean isWhole =
                range.first().signum() == 0 && range.last().equals(run.trace().steps());
        String part = isWhole
                ? ""
                : "The page has only steps " + Numbers.withCommas(range.first()) + " to "
                        + Numbers.withCommas(range.last()) + ". ";
        String text = part + (hasTooManyLines() ? tooManyLines() + " So it steps by calls only." : "");
        return text.isEmpty() ? Optional.empty() : Optional.of(text.strip());
    }

    /**
     * A whole HTML file.
     *
     * @param theme if empty, it follows the reader's device
     */
    public String page(String title, Position start, Optional<Theme> theme, boolean withQuiz, DoubleConsumer progress) {
        List<Theme> themes = theme.map(Player::withItsOpposite).orElse(List.of(Theme.LIGHT, Theme.DARK));
        Map<String, Object> data = data(themes, start, withQuiz, progress);
        data.put("followsDevice", theme.isEmpty());
        data.put("isWholePage", true);
        return Html.render("run", Map.of("title", title, "player", html(title, data)));
    }

    /** HTML to put inside a page that follows the reader's device in its theme. */
    public String embedded(String title, Position start) {
        Map<String, Object> data = data(List.of(Theme.LIGHT, Theme.DARK), start, false, share -> {});
        data.put("followsDevice", true);
        return html(title, data);
    }

    private static List<Theme> withItsOpposite(Theme theme) {
        return List.of(theme, theme.palette().isDark() ? Theme.LIGHT : Theme.DARK);
    }

    private Map<String, Object> data(List<Theme> themes, Position start, boolean withQuiz, DoubleConsumer progress) {
        Set<Position> positions = new TreeSet<>();
        if (kinds.get(0) != DryRun.Kind.LINE) {
            run.trace().forEachStep(range.first(), range.last(), step -> positions.add(Position.of(step.number())));
        }
        for (BigInteger row = linesBefore.add(ONE);
                kinds.contains(DryRun.Kind.LINE) && row.compareTo(lastLine) <= 0;
                row = row.add(ONE)) {
            positions.add(run.trace().detail().orElseThrow().row(row).position());
        }
        List<Snapshot> snapshots =
                positions.stream().map(position -> Snapshot.at(run, position)).toList();
        return new PlayerData(snapshots, kinds, themes)
                .make(positions.contains(start) ? start : Position.of(start.step()), withQuiz, progress);
    }

    private String html(String title, Map<String, Object> data) {
        return Html.render(
                "player",
                Map.of(
                        "title", title,
                        "remark", warning().orElse(""),
                        "style", Resources.text(Html.class, "player.css"),
                        "script",
                                Resources.text(Html.class, "player.js")
                                        + (data.containsKey("quiz") ? Resources.text(Html.class, "quiz.js") : ""),
                        "hasQuiz", data.containsKey("quiz"),
                        "data", Json.forScript(data)));
    }

    private boolean hasTooManyLines() {
        return lastLine.subtract(linesBefore).compareTo(BigInteger.valueOf(MAX_LINES)) > 0;
    }

    private String tooManyLines() {
        return "It runs " + Numbers.plural(lastLine.subtract(linesBefore), "line") + ", and a web page takes at most "
                + Numbers.withCommas(MAX_LINES) + ".";
    }
}

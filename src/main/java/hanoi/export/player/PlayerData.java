package hanoi.export.player;

import static java.math.BigInteger.ZERO;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Theme;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.View;
import hanoi.playback.Jump;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.table.DryRun;
import hanoi.table.Now;
import hanoi.table.Wording;
import hanoi.text.Words;
import hanoi.trace.Event;
import hanoi.trace.Position;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that the script is given. A frame is one step or line, ready to be shown. */
final class PlayerData {
    private static final int MAX_OUTPUT_LINES = 2000;

    private final Run run;
    private final List<Theme> themes;
    /** In the order of the run. */
    private final List<Snapshot> snapshots;

    private final Map<Position, Integer> indexes = new HashMap<>();
    /** The kind of dry run for each way of stepping. */
    private final List<DryRun.Kind> kinds;

    private final List<PlayerTable> tables;
    private final FramePictures pictures;
    private final PlayerSources sources = new PlayerSources();
    private final Pool<Map<String, Object>> marks = new Pool<>();
    private final List<Map<String, Object>> frames = new ArrayList<>();
    private final BigInteger outputBefore;

    PlayerData(List<Snapshot> snapshots, List<DryRun.Kind> kinds, List<Theme> themes) {
        this.snapshots = snapshots;
        this.kinds = kinds;
        this.themes = themes;
        run = snapshots.get(0).run();
        snapshots.forEach(each -> indexes.put(each.position(), indexes.size()));
        tables = kinds.stream().map(kind -> new PlayerTable(kind, snapshots)).toList();
        pictures = new FramePictures(run, themes.stream().map(Theme::palette).toList(), new ExportFonts());
        outputBefore = last().step()
                .lines()
                .subtract(BigInteger.valueOf(MAX_OUTPUT_LINES))
                .max(ZERO);
    }

    Map<String, Object> make(Position start, boolean withQuiz, DoubleConsumer progress) {
        for (Snapshot each : snapshots) {
            addFrame(each);
            progress.accept(frames.size() / (double) snapshots.size());
        }
        Map<String, Object> data = new HashMap<>();
        if (withQuiz) {
            Map<List<Object>, Integer> hiding = new HashMap<>();
            data.put(
                    "quiz",
                    PlayerQuiz.of(
                            snapshots,
                            kinds.get(0),
                            (position, hidesCallers) -> hiding.computeIfAbsent(
                                    List.of(position, hidesCallers), any -> addHidingFrame(position, hidesCallers))));
        }
        data.putAll(pictures.scenes().data());
        data.put("themes", themes.stream().map(PlayerData::coloursOf).toList());
        data.put("pictureTitle", View.pictureOf(run).title);
        data.put("isChain", pictures.isChain());
        data.put("sources", sources.data());
        data.put("sourceMarks", marks.values());
        data.put("output", output());
        data.put("frames", frames);
        data.put("modes", IntStream.range(0, kinds.size()).mapToObj(this::mode).toList());
        data.put("start", indexes.getOrDefault(start, 0));
        return data;
    }

    private int addHidingFrame(Position position, boolean hidesCallers) {
        addFrame(new Snapshot(run, Now.at(run.trace(), position), position.isLine(), true, hidesCallers));
        return frames.size() - 1;
    }

    private void addFrame(Snapshot now) {
        Map<String, Object> frame = pictures.of(now);
        frame.put("id", now.position().toString());
        frame.put("at", indexOf(now.position()));
        frame.put("status", Wording.stepOf(now.position(), run.trace()));
        frame.put("sentence", now.sentence());
        if (View.SOURCE.fits(run)) {
            frame.put("source", marks.indexOf(sources.marksAt(now)));
        }
        frame.put(
                "rows", tables.stream().map(table -> table.currentAt(now.now())).toList());
        BigInteger lines = now.step().lines();
        frame.put("lines", lines.subtract(outputBefore).max(ZERO).intValue());
        if (lines.signum() > 0
                && !now.outputLine(lines).equals(run.trace().line(lines).text())) {
            frame.put("partLine", now.outputLine(lines));
        }
        frame.put(
                "jumps",
                kinds.stream()
                        .map(kind -> List.of(target(Jump.OVER, now, kind), target(Jump.OUT, now, kind)))
                        .toList());
        frames.add(frame);
    }

    private int target(Jump jump, Snapshot from, DryRun.Kind kind) {
        Snapshot here = new Snapshot(run, from.now(), kind == DryRun.Kind.LINE);
        return indexOf(jump.from(here).orElse(from.position()));
    }

    /** A jump that leaves the page's steps stops at the last of them. */
    private int indexOf(Position position) {
        return indexes.getOrDefault(position, snapshots.size() - 1);
    }

    /** A way of stepping: its name, the frames that it stops at, and its dry run. */
    private Map<String, Object> mode(int index) {
        boolean byLines = kinds.get(index) == DryRun.Kind.LINE;
        List<Integer> stops = IntStream.range(0, snapshots.size())
                .filter(frame -> byLines
                        ? isStopByLines(snapshots.get(frame))
                        : !snapshots.get(frame).position().isLine())
                .boxed()
                .toList();
        return Map.of(
                "name",
                byLines ? "Lines" : "Calls",
                "stops",
                stops,
                "table",
                tables.get(index).data());
    }

    /** Past the last line that was recorded, the steps go on. */
    private boolean isStopByLines(Snapshot now) {
        return now.position().isLine()
                || now.step().event() == Event.ENTER
                || (now.moment().isEmpty() && now.step().event() != Event.START)
                || now.position().equals(last().position());
    }

    private List<String> output() {
        int count = last().step().lines().subtract(outputBefore).intValue();
        return IntStream.rangeClosed(1, count)
                .mapToObj(line -> run.trace()
                        .line(outputBefore.add(BigInteger.valueOf(line)))
                        .text())
                .toList();
    }

    private Snapshot last() {
        return snapshots.get(snapshots.size() - 1);
    }

    private static Map<String, Object> coloursOf(Theme theme) {
        Palette palette = theme.palette();
        Map<String, String> roles = Stream.of(ColourRole.values())
                .collect(Collectors.toMap(Words::of, role -> Palette.hex(palette.of(role))));
        return Map.of("isDark", palette.isDark(), "roles", roles);
    }
}

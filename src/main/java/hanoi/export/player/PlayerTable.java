package hanoi.export.player;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.draw.ColourRole;
import hanoi.draw.RoleColours;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.table.Column;
import hanoi.table.DryRun;
import hanoi.table.Now;
import hanoi.text.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A dry run that fills in as the page is stepped through. A row of the working changes as its call goes on, so each row has versions. */
final class PlayerTable {
    /** What a row says from one frame on. */
    private record Version(int frame, List<String> cells) {}

    private final Run run;
    private final DryRun.Kind kind;
    private final DryRun dryRun;
    private final BigInteger rowsBefore;
    private final List<List<Version>> rows = new ArrayList<>();

    PlayerTable(DryRun.Kind kind, List<Snapshot> frames) {
        this.kind = kind;
        run = frames.get(0).run();
        dryRun = kind.live(run.trace());
        rowsBefore = dryRun.rowsAt(frames.get(0).now()).subtract(ONE).max(ZERO);
        for (int frame = 0; frame < frames.size(); frame++) {
            fillIn(frame, frames.get(frame).now());
        }
    }

    private void fillIn(int frame, Now now) {
        int running = indexOf(now.step().running().call().firstStep());
        if (kind == DryRun.Kind.WORKING && running >= 0 && running < rows.size()) {
            List<Version> versions = rows.get(running);
            List<String> cells = cellsOf(running, now);
            if (!cells.equals(versions.get(versions.size() - 1).cells())) {
                versions.add(new Version(frame, cells));
            }
        }
        while (rows.size() <= indexOf(dryRun.rowsAt(now))) {
            rows.add(new ArrayList<>(List.of(new Version(frame, cellsOf(rows.size(), now)))));
        }
    }

    private List<String> cellsOf(int index, Now now) {
        return dryRun.row(rowsBefore.add(BigInteger.valueOf(index + 1L)), now);
    }

    private int indexOf(BigInteger row) {
        return row.subtract(rowsBefore).max(ZERO).intValue() - 1;
    }

    /** The index of the row that is being worked on, or -1. */
    int currentAt(Now now) {
        return indexOf(dryRun.rowOf(now));
    }

    /** Whether to omit this column. The stack shows such facts better, and the caller column would give away an answer of the quiz. */
    private boolean isBookkeeping(int column) {
        int call = dryRun.callColumn();
        return kind == DryRun.Kind.LINE
                ? column <= call + 1
                : kind == DryRun.Kind.STEP && column > call && column <= call + 2;
    }

    /** Without the columns that stay empty. */
    Map<String, Object> data() {
        List<Column> all = dryRun.columns();
        List<Integer> shown = IntStream.range(0, all.size())
                .filter(column -> !isBookkeeping(column))
                .filter(column -> rows.stream()
                        .flatMap(List::stream)
                        .anyMatch(version -> !version.cells().get(column).isEmpty()))
                .boxed()
                .toList();
        RoleColours colours = RoleColours.of(run);
        List<List<Object>> columns = shown.stream()
                .map(all::get)
                .map(column -> List.<Object>of(
                        column.name(), column.numeric(), Words.of(colours.of(column.name(), ColourRole.TEXT))))
                .toList();
        List<List<List<Object>>> versions = rows.stream()
                .map(row -> row.stream()
                        .map(version -> List.<Object>of(
                                version.frame(),
                                shown.stream().map(version.cells()::get).toList()))
                        .toList())
                .toList();
        return Map.of("columns", columns, "rows", versions);
    }
}

package hanoi.export.player;

import hanoi.playback.Snapshot;
import hanoi.playback.SourceMarks;
import hanoi.source.SourceLine;
import hanoi.source.syntax.SyntaxColouring;
import hanoi.text.Words;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The sources that a page shows, and each frame's marks on them. */
final class PlayerSources {
    /** Of a longer source, the page has only the lines near those that run. */
    private static final int MAX_WHOLE_LINES = 600;

    private static final int LINES_AROUND = 30;
    private static final int MAX_NOTES_AT_HEADER = 2;

    private final Pool<SourceFile> files = new Pool<>();
    private final Map<SourceFile, NavigableSet<Integer>> inView = new HashMap<>();

    Map<String, Object> marksAt(Snapshot now) {
        SourceLine line = SourceMarks.lineInView(now);
        SourceMarks marks = SourceMarks.of(now, line.file());
        inView.computeIfAbsent(line.file(), file -> new TreeSet<>()).add(line.number());
        Map<Integer, String> notes = new HashMap<>();
        marks.notes().forEach((number, values) -> notes.put(number, SourceMarks.inFull(values)));
        // The stack has the parameters, and many of them would wrap the header.
        int header = SourceMarks.headerLine(now);
        if (marks.notes().getOrDefault(header, List.of()).size() > MAX_NOTES_AT_HEADER) {
            notes.remove(header);
        }
        return Map.of(
                "file", files.indexOf(line.file()),
                "top", header,
                "inView", line.number(),
                "running", marks.running(),
                "refused", marks.refused(),
                "waiting", marks.waiting().stream().sorted().toList(),
                "notes", notes);
    }

    List<Map<String, Object>> data() {
        return files.values().stream().map(this::dataOf).toList();
    }

    private Map<String, Object> dataOf(SourceFile file) {
        List<List<SyntaxColouring.Piece>> all = SyntaxColouring.linesOf(file);
        NavigableSet<Integer> running = inView.getOrDefault(file, new TreeSet<>());
        List<List<Object>> lines = new ArrayList<>();
        for (int number = 1; number <= all.size(); number++) {
            if (all.size() <= MAX_WHOLE_LINES
                    || !running.subSet(number - LINES_AROUND, number + LINES_AROUND)
                            .isEmpty()) {
                lines.add(List.of(
                        number,
                        all.get(number - 1).stream()
                                .map(piece -> List.of(piece.text(), Words.of(piece.kind())))
                                .toList()));
            }
        }
        return Map.of("name", file.name(), "lines", lines);
    }
}

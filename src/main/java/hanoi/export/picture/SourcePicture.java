package hanoi.export.picture;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.playback.Snapshot;
import hanoi.playback.SourceMarks;
import hanoi.source.SourceLine;
import hanoi.source.syntax.LineWrapper;
import hanoi.source.syntax.SyntaxColouring;
import hanoi.source.syntax.SyntaxColouring.Piece;
import hanoi.trace.Note;
import hanoi.trace.SourceFile;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws the part of a source that is running, with its marks and values. Its text has one size at every step. */
final class SourcePicture {
    static final double LINE_HEIGHT = 20;

    private static final double SIZE = 14;
    /** The width of one character in the monospaced font. */
    private static final double LETTER_WIDTH = 0.6 * SIZE;

    private static final double GUTTER = 52;
    private static final double NOTE_PADDING = 8;
    private static final int MIN_COLUMNS = 44;
    private static final int MAX_COLUMNS = 84;

    /** What is drawn at one height: a line, or a part of a line that is too long. */
    private record Row(int line, boolean isFirst, boolean isLast, List<Piece> pieces) {}

    private record Wrapping(SourceFile file, int columns) {}

    /** The room for one row. */
    private record Band(double middle, double width) {}

    /** The lines of one method. */
    private record Block(SourceFile file, int first, int last) {}

    private final Map<SourceFile, List<List<Piece>>> files = new HashMap<>();
    private final Map<Wrapping, LineWrapper> wrappers = new HashMap<>();
    private final List<Snapshot> steps;

    SourcePicture(List<Snapshot> steps) {
        this.steps = steps;
    }

    /** The width at which the methods that run need no wrapping. */
    double fullWidth() {
        int columns = steps.stream()
                .map(this::blockAt)
                .distinct()
                .flatMap(block -> linesOf(block.file()).subList(block.first() - 1, block.last()).stream())
                .mapToInt(line -> SyntaxColouring.textOf(line).length())
                .max()
                .orElse(0);
        return GUTTER + (Math.max(MIN_COLUMNS, Math.min(MAX_COLUMNS, columns)) + 1.5) * LETTER_WIDTH;
    }

    /** The height of the longest method that runs. */
    double fullHeight(double width) {
        return LINE_HEIGHT
                * steps.stream()
                        .map(this::blockAt)
                        .distinct()
                        .mapToInt(block -> rowsOf(block, width).size())
                        .max()
                        .orElse(1);
    }

    void paint(Surface surface, Palette palette, Snapshot now, double width, double height) {
        SourceLine inView = SourceMarks.lineInView(now);
        SourceMarks marks = SourceMarks.of(now, inView.file());
        double y = LINE_HEIGHT / 2;
        for (Row row : rowsInView(now, width, (int) (height / LINE_HEIGHT))) {
            paintGutter(surface, palette, row, marks, new Band(y, width));
            paintCode(surface, palette, row, marks, new Band(y, width));
            y += LINE_HEIGHT;
        }
    }

    /** From the top of the method, so that the text stays still while it runs. A longer one scrolls. */
    private List<Row> rowsInView(Snapshot now, double width, int room) {
        List<Row> rows = rowsOf(blockAt(now), width);
        int line = SourceMarks.lineInView(now).number();
        int needed = (int) rows.stream().filter(row -> row.line() <= line).count();
        int first = Math.max(0, Math.min(needed + 1, rows.size()) - room);
        return rows.subList(first, Math.min(rows.size(), first + room));
    }

    private static void paintGutter(Surface surface, Palette palette, Row row, SourceMarks marks, Band band) {
        double y = band.middle();
        double width = band.width();
        boolean isRunning = row.line() == marks.running();
        if (isRunning || marks.waiting().contains(row.line())) {
            ColourRole fill = marks.refused() ? ColourRole.ILLEGAL : ColourRole.RUNNING;
            surface.fill(
                    new Rectangle2D.Double(0, y - LINE_HEIGHT / 2, width, LINE_HEIGHT),
                    palette.of(isRunning ? fill : ColourRole.WAITING));
            if (row.isFirst() && isRunning) {
                surface.fill(
                        Shapes.pointer(GUTTER - 11, y, 10),
                        palette.of(marks.refused() ? ColourRole.ERROR : ColourRole.RUNNING_MARK));
            } else if (row.isFirst()) {
                surface.stroke(Shapes.pointer(GUTTER - 11, y, 9), palette.of(ColourRole.ACCENT), 1.2);
            }
        }
        if (row.isFirst()) {
            surface.textRight(String.valueOf(row.line()), GUTTER - 21, y, code(palette.of(ColourRole.MUTED)));
        }
    }

    /** The values take the place of a comment where there is no room for both. */
    private static void paintCode(Surface surface, Palette palette, Row row, SourceMarks marks, Band band) {
        double y = band.middle();
        double width = band.width();
        List<Note> notes = row.isLast() ? marks.notes().getOrDefault(row.line(), List.of()) : List.of();
        TextStyle style = TextStyle.plain(SIZE - 1, palette.of(ColourRole.TEXT));
        double fullWidth = surface.widthOf(SourceMarks.inFull(notes), style) + NOTE_PADDING;
        double x = GUTTER;
        for (Piece piece : row.pieces()) {
            TextStyle coloured = code(palette.of(roleOf(piece.kind())));
            double pieceWidth = surface.widthOf(piece.text(), coloured);
            boolean givesWay = piece.kind() == SyntaxColouring.Kind.COMMENT
                    && !notes.isEmpty()
                    && x + pieceWidth + fullWidth + LETTER_WIDTH > width;
            if (!givesWay) {
                surface.textLeft(piece.text(), x, y, coloured);
                x += pieceWidth;
            }
        }
        x += LETTER_WIDTH;
        double room = width - x - NOTE_PADDING;
        String note = SourceMarks.fitted(notes, form -> surface.widthOf(form, style) <= room);
        if (!note.isEmpty()) {
            double noteWidth = surface.widthOf(note, style) + NOTE_PADDING;
            surface.fill(
                    Shapes.rounded(new Rectangle2D.Double(x, y - 9, noteWidth, 18), 4),
                    palette.of(ColourRole.SELECTION));
            surface.textLeft(note, x + NOTE_PADDING / 2, y, style);
        }
    }

    private static ColourRole roleOf(SyntaxColouring.Kind kind) {
        return kind == SyntaxColouring.Kind.PLAIN ? ColourRole.TEXT : ColourRole.valueOf(kind.name());
    }

    private static TextStyle code(Color colour) {
        return new TextStyle(SIZE, TextStyle.Face.CODE, colour);
    }

    private List<Row> rowsOf(Block block, double width) {
        int columns = (int) ((width - GUTTER) / LETTER_WIDTH) - 1;
        List<List<Piece>> lines = linesOf(block.file());
        LineWrapper wrapper = wrappers.computeIfAbsent(
                new Wrapping(block.file(), columns),
                any -> LineWrapper.forPicture(
                        lines.stream().map(SyntaxColouring::textOf).toList(), columns));
        List<Row> rows = new ArrayList<>();
        for (int line = block.first(); line <= block.last(); line++) {
            List<LineWrapper.Row> parts = wrapper.rowsOf(line);
            for (int i = 0; i < parts.size(); i++) {
                rows.add(new Row(line, i == 0, i == parts.size() - 1, coloured(parts.get(i), lines.get(line - 1))));
            }
        }
        return rows;
    }

    /** A row in the colours that its letters have in the whole line. */
    private static List<Piece> coloured(LineWrapper.Row row, List<Piece> pieces) {
        int start = row.start();
        int end = start + row.text().stripTrailing().length() - row.margin();
        String margin =
                row.text().substring(0, Math.min(row.margin(), row.text().length()));
        List<Piece> part = new ArrayList<>(List.of(
                new Piece(margin, margin.isBlank() ? SyntaxColouring.Kind.PLAIN : SyntaxColouring.Kind.COMMENT)));
        int at = 0;
        for (Piece piece : pieces) {
            int from = Math.max(0, start - at);
            int to = Math.min(piece.text().length(), end - at);
            if (from < to) {
                part.add(new Piece(piece.text().substring(from, to), piece.kind()));
            }
            at += piece.text().length();
        }
        return part;
    }

    /** From the running method's header, where that is known, to the empty line after the method. */
    private Block blockAt(Snapshot now) {
        SourceLine line = SourceMarks.lineInView(now);
        int count = linesOf(line.file()).size();
        int header = SourceMarks.headerLine(now);
        int last = Math.max(1, Math.min(line.number(), count));
        int first = last;
        boolean hasHeader = header > 0 && header <= last;
        while (first > 1 && (hasHeader ? first > header : !separatesMethods(line.file(), first - 1))) {
            first--;
        }
        while (last < count && !separatesMethods(line.file(), last + 1)) {
            last++;
        }
        return new Block(line.file(), first, last);
    }

    /** Whether this is an empty line, after one that is indented by one level at most. */
    private boolean separatesMethods(SourceFile file, int line) {
        List<List<Piece>> lines = linesOf(file);
        return line > 1
                && SyntaxColouring.textOf(lines.get(line - 1)).isBlank()
                && SyntaxColouring.textOf(lines.get(line - 2)).matches(" {0,4}\\S.*");
    }

    private List<List<Piece>> linesOf(SourceFile file) {
        return files.computeIfAbsent(file, SyntaxColouring::linesOf);
    }
}

package hanoi.export.paper;

import hanoi.puzzle.Disk;
import hanoi.puzzle.Peg;
import hanoi.questions.Question;
import hanoi.table.Column;
import hanoi.trace.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a question into the values for question.html. A sheet that is not a key is given no answers. */
record QuestionHtml(boolean isKey) {

    private record Blank(String label, String text, String note) {}

    /** A dry run has {@code columns}, and a tree has {@code widths}. */
    private record Grid(List<Column> columns, List<Integer> widths, List<List<Cell>> rows) {}

    private record Cell(String text, boolean asked, boolean bold, int span, boolean isGap) {}

    private record Pile(String name, List<Level> levels) {}

    /** One level of a peg. Both texts are empty where there is no disk. */
    private record Level(String size, String bar) {}

    Map<String, Object> valuesOf(int number, Question question) {
        Map<String, Object> values = new HashMap<>(Map.of(
                "code", "", "text", question.text(), "marks", question.marks(), "plural", question.marks() != 1));
        values.put("number", number);
        values.put("isKey", isKey);
        values.put("marking", isKey && !question.marking().isEmpty() ? List.of(question.marking()) : List.of());
        Question.Answer answer = question.answer();
        if (answer instanceof Question.UnderCode code) {
            values.put("code", isKey ? "" : numbered(code.listing().lines()));
            answer = code.lines();
        }
        if (answer instanceof Question.Blanks blanks) {
            values.put("blanks", blanks.blanks().stream().map(this::blank).toList());
        } else if (answer instanceof Question.Lines lines) {
            List<String> rules = Collections.nCopies(lines.linesPrinted(), "_".repeat(76));
            values.put("lines", isKey ? Map.of("text", String.join("\n", lines.lines())) : Map.of("rules", rules));
        } else if (answer instanceof Question.Grid grid) {
            List<List<Cell>> rows = new ArrayList<>();
            grid.rows()
                    .forEach(row ->
                            rows.add(row.stream().map(cell -> cell(cell, 1)).toList()));
            values.put("table", new Grid(grid.columns(), List.of(), rows));
        } else if (answer instanceof Question.Node root) {
            List<List<Cell>> rows = IntStream.range(0, root.levels())
                    .mapToObj(level -> boxesAt(root, level))
                    .toList();
            values.put("table", new Grid(List.of(), Collections.nCopies(root.leaves(), 100 / root.leaves()), rows));
        } else if (answer instanceof Question.Choices choices) {
            values.put("choices", choices.choices());
        } else if (answer instanceof Question.MissingLine missing) {
            SortedMap<Integer, String> lines = new TreeMap<>(missing.listing().lines());
            lines.computeIfPresent(missing.line(), (line, code) -> code.replaceFirst("\\S.*", "_".repeat(50)));
            values.put("code", isKey ? missing.keyText() : numbered(lines));
        } else if (answer instanceof Question.Position position) {
            values.put(
                    "pegs",
                    Stream.of(Peg.values()).map(peg -> pile(position, peg)).toList());
        }
        return values;
    }

    /** The text of a listing. */
    static String numbered(Map<Integer, String> lines) {
        StringBuilder text = new StringBuilder();
        lines.forEach((number, line) -> text.append(String.format(Locale.ROOT, "%3d  %s\n", number, line)));
        return text.toString();
    }

    private Blank blank(Question.Blank blank) {
        String line = "_".repeat(blank.answer().length() > 5 ? 30 : 10);
        String text = isKey ? Call.visible(blank.answer()) : line;
        return new Blank(blank.label(), text, isKey && !blank.note().isEmpty() ? ", " + blank.note() : "");
    }

    private Pile pile(Question.Position position, Peg peg) {
        List<Level> levels =
                new ArrayList<>(Collections.nCopies(position.puzzle().disks() + 1, new Level("", "")));
        int level = levels.size();
        for (Disk disk : isKey ? position.board().tower(peg).disks() : List.<Disk>of()) {
            levels.set(--level, new Level(String.valueOf(disk.size()), "=".repeat(disk.size())));
        }
        return new Pile(position.puzzle().names().of(peg), levels);
    }

    /** One row of the tree. Each call's box is as wide as all those under it. */
    private List<Cell> boxesAt(Question.Node node, int level) {
        if (level == 0) {
            return List.of(cell(node.label(), node.leaves()));
        }
        if (node.children().isEmpty()) {
            return List.of(new Cell("", false, false, 1, true));
        }
        return node.children().stream()
                .flatMap(child -> boxesAt(child, level - 1).stream())
                .toList();
    }

    private Cell cell(Question.Cell cell, int span) {
        return new Cell(cell.asked() && !isKey ? "" : cell.keyText(), cell.asked(), cell.asked() && isKey, span, false);
    }
}

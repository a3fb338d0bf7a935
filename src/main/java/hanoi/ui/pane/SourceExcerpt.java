package hanoi.ui.pane;

import hanoi.trace.SourceFile;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The part of a source that is shown, with very long lines cut. A text area cannot hold a million lines. */
final class SourceExcerpt {
    private static final int MAX_LINES = 1000;
    private static final int MAX_LINE_LENGTH = 2000;
    private static final Pattern TEXT_AND_COMMENTS = Pattern.compile("\"[^\"]*\"|'.'|//.*");

    final SourceFile file;
    private final int[] starts;
    private int first = 1;
    private List<String> lines = List.of();

    SourceExcerpt(SourceFile file) {
        this.file = file;
        String text = file.text();
        starts = IntStream.range(0, Math.max(1, text.length()))
                .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
                .toArray();
    }

    /** Moves the excerpt so that it holds a line. Returns whether it moved. */
    boolean moveTo(int line) {
        int wanted = Math.max(0, line - 1) / MAX_LINES * MAX_LINES + 1;
        if (wanted == first && !lines.isEmpty()) {
            return false;
        }
        first = wanted;
        lines = IntStream.range(first - 1, Math.min(starts.length, first - 1 + MAX_LINES))
                .mapToObj(this::lineAt)
                .toList();
        return true;
    }

    int firstLine() {
        return first;
    }

    List<String> lines() {
        return lines;
    }

    /** A line's number within the excerpt, from 1. It is 0 if the line is outside. */
    int rowOf(int line) {
        return line >= first && line < first + lines.size() ? line - first + 1 : 0;
    }

    /** The last row that has more than closing braces, of the method that starts on a row. */
    int lastCodeRowOf(int header) {
        int depth = 0;
        int last = header;
        for (int row = header; row <= lines.size(); row++) {
            String code = TEXT_AND_COMMENTS.matcher(lines.get(row - 1)).replaceAll("");
            last = code.matches("[\\s}]*") ? last : row;
            depth += code.replace("}", "").length() - code.replace("{", "").length();
            if (depth <= 0 && code.contains("}")) {
                break;
            }
        }
        return last;
    }

    /** Says which lines are shown. Empty if all are. */
    String note() {
        return lines.size() == starts.length
                ? ""
                : "Lines " + first + " to " + (first + lines.size() - 1) + " of " + starts.length + ".";
    }

    private String lineAt(int index) {
        int end = index + 1 < starts.length ? starts[index + 1] : file.text().length();
        String line = file.text()
                .substring(starts[index], Math.min(end, starts[index] + MAX_LINE_LENGTH))
                .replace("\n", "");
        return end - starts[index] > MAX_LINE_LENGTH ? line + "…" : line;
    }
}

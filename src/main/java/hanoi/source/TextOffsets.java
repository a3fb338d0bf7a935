package hanoi.source;

import com.github.javaparser.Position;
import hanoi.util.IntList;

/** Turns the parser's lines and columns into offsets in the text, and offsets into lines. */
public final class TextOffsets {
    private final IntList lineStarts = new IntList();

    public TextOffsets(String text) {
        lineStarts.add(0);
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
            lineStarts.add(end + 1);
        }
    }

    public int of(Position position) {
        return lineStarts.get(position.line - 1) + position.column - 1;
    }

    public int lineAt(int offset) {
        return lineStarts.countUpTo(offset);
    }
}

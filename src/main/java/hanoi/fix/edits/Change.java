package hanoi.fix.edits;

import com.github.javaparser.ast.Node;
import java.util.Comparator;
import java.util.List;

/** New text for a span of a source. An empty span is a gap between two statements. */
public record Change(Code code, int start, int end, String text) {
    /** New text for what lies between two nodes. */
    static Change between(Code code, Node before, Node after, String text) {
        int from = code.end(before);
        return new Change(code, from, code.start(after), text);
    }

    public String oldText() {
        return code.file.text().substring(start, end);
    }

    boolean changesAnything() {
        return !Ingredients.withoutSpaces(text).equals(Ingredients.withoutSpaces(oldText()));
    }

    /** The same change, without the text at both ends that stays as it is. */
    public Change narrowed() {
        String old = oldText();
        int most = Math.min(old.length(), text.length());
        int head = 0;
        while (head < most && old.charAt(head) == text.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < most && old.charAt(old.length() - 1 - tail) == text.charAt(text.length() - 1 - tail)) {
            tail++;
        }
        return new Change(code, start + head, end - tail, text.substring(head, text.length() - tail));
    }

    public boolean overlaps(Change other) {
        return code.equals(other.code) && (start == other.start || (start < other.end && other.start < end));
    }

    /** The text from one offset to another, after these changes. They must lie in that span of one source. */
    public static String applied(List<Change> changes, int from, int to) {
        StringBuilder text = new StringBuilder(changes.get(0).code.file.text().substring(from, to));
        changes.stream()
                .sorted(Comparator.comparingInt(change -> -change.start))
                .forEach(change -> text.replace(change.start - from, change.end - from, change.text));
        return text.toString();
    }
}

package hanoi.questions;

import hanoi.puzzle.Board;
import hanoi.puzzle.Puzzle;
import hanoi.source.syntax.Arithmetic;
import hanoi.table.Column;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/**
 * A question and its answer. The kind of answer decides what space a worksheet leaves for it.
 *
 * @param marking what each mark is for, or empty. It is for the key alone
 */
public record Question(String text, int marks, Answer answer, String marking) {
    public Question(String text, int marks, Answer answer) {
        this(text, marks, answer, "");
    }

    public Question marked(String how) {
        return new Question(text, marks, answer, how);
    }

    /** Whether it has a listing of its own, and needs no other. */
    public boolean hasOwnListing() {
        return answer instanceof MissingLine || answer instanceof UnderCode;
    }

    public sealed interface Answer {}

    /** A value, which is either given or left for the student. */
    public record Cell(String text, boolean asked) {
        /** The text that the answer key shows. */
        public String keyText() {
            return asked && text.isEmpty() ? "-" : text;
        }

        /** Ignores case, spacing and the quotation marks of a literal. A dash means an empty cell. A test's outcome is enough. */
        public boolean accepts(String typed) {
            return isSame(text, typed) || (text.isEmpty() && isSame("-", typed)) || isSame(outcomesOf(text), typed);
        }
    }

    /** A short answer. The note is for the key alone. */
    public record Blank(String label, String answer, String note) {}

    public record Blanks(List<Blank> blanks) implements Answer {}

    /** A table to fill in. */
    public record Grid(List<Column> columns, List<List<Cell>> rows) implements Answer {}

    /** Lines to write. Extra lines are printed, so that the space does not give the number away. */
    public record Lines(List<String> lines, int linesPrinted) implements Answer {}

    /** An answer to choose. The note says how a student would come to it, and is for the key alone. */
    public record Choice(String text, boolean isRight, String note) {}

    public record Choices(List<Choice> choices) implements Answer {}

    /** A listing in which one line is to be written. */
    public record MissingLine(Listing listing, int line) implements Answer {
        public String keyText() {
            return listing.lines().getOrDefault(line, "").strip() + "   or any line that does the same";
        }
    }

    /** Lines to write under a listing of its own. */
    public record UnderCode(Listing listing, Lines lines) implements Answer {}

    /** Pegs to draw the disks on. */
    public record Position(Puzzle puzzle, Board board) implements Answer {}

    /** A call of a tree to complete. */
    public record Node(Cell label, List<Node> children) implements Answer {
        public int leaves() {
            return Math.max(1, children.stream().mapToInt(Node::leaves).sum());
        }

        public int levels() {
            return 1 + children.stream().mapToInt(Node::levels).max().orElse(0);
        }
    }

    public static boolean isSame(String expected, String typed) {
        if (plain(expected).equals(plain(typed))
                || (expected.startsWith("[")
                        && plain(expected).equals(plain(typed).replace('{', '[').replace('}', ']')))) {
            return true;
        }
        // A student may leave the last step undone, and write 12 + 4 for 16.
        String sum = typed.replace('×', '*').replace('−', '-');
        return sum.strip().matches(".+[-+*/%].+")
                && Arithmetic.valueOf(sum)
                        .filter(value -> isSameValue(plain(expected), plain(value.toString())))
                        .isPresent();
    }

    private static boolean isSameValue(String expected, String value) {
        return expected.equals(value) || expected.equals(value + ".0");
    }

    /** "false; true" for "6 <= 1 is false; 2 > 0 is true". Any other text stays as it is. */
    private static String outcomesOf(String tests) {
        return tests.replaceAll("(^|(?<=; ))[^;]+ is (true|false)(?=;|$)", "$2");
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("\\s", "")
                .replaceFirst("^['\"‘“](.*)['\"’”]$", "$1")
                .replaceAll("(?<=[(\\[,])['\"‘“]([^'\"’”,]+)['\"’”](?=[,)\\]])", "$1")
                .toLowerCase(Locale.ROOT);
    }
}

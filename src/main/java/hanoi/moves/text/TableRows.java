package hanoi.moves.text;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads tables. After a header with columns for from and to, it turns each row into a plain sentence. */
final class TableRows {
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|', ' ');
    private static final int MAX_ROW_LENGTH = 1000;
    private static final int LAST_HEADER_LINE = 100;
    private static final Pattern WORDS = Pattern.compile("[^\\p{L}\\p{M}]++|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern CONTENT = Pattern.compile("[\\p{L}\\p{N}]");
    private static final Set<String> FROM_HEADINGS = Set.of("start", "origen", "quelle", "départ");
    private static final Set<String> TO_HEADINGS = Set.of("end", "destino", "ziel", "arrivée", "a", "goal");

    private record Header(int line, char separator, int size, int from, int to, int disk, int event) {}

    private @Nullable Header header;

    String asSentence(int number, String line) {
        if (line.length() > MAX_ROW_LENGTH) {
            return line;
        }
        if (header == null) {
            header = number > LAST_HEADER_LINE ? null : headerIn(number, line);
            return header == null ? line : "";
        }
        List<String> cells = cells(line, header.separator);
        boolean isRow = cells.size() > Math.max(header.from, header.to)
                && (header.separator != ' ' || cells.size() == header.size);
        if (!isRow) {
            return line;
        }
        String from = cells.get(header.from);
        String to = cells.get(header.to);
        boolean otherEvent = header.event >= 0
                && header.event < cells.size()
                && !cells.get(header.event).equalsIgnoreCase("move");
        boolean total = WordMeaning.of(cells.get(0).toLowerCase(Locale.ROOT).replaceAll("\\W.*", ""))
                        .contains(WordMeaning.STEP)
                && (from.isEmpty() || to.isEmpty());
        if (otherEvent || total || !CONTENT.matcher(from + to).find() || headerIn(number, line) != null) {
            return "";
        }
        String disk = header.disk >= 0 && header.disk < cells.size()
                ? cells.get(header.disk).replaceAll("\\.0+$", "").replaceAll("\\D", "")
                : "";
        return (disk.isEmpty() ? "" : "disk " + disk + " ") + "from " + whole(from) + " to " + whole(to);
    }

    /** The number of the header's line, or 0 if there is none. */
    int headerLine() {
        return header == null ? 0 : header.line;
    }

    // A spreadsheet may write peg 1 as 1.0.
    private static String whole(String cell) {
        return cell.endsWith(".0") ? cell.substring(0, cell.length() - 2) : cell;
    }

    private static @Nullable Header headerIn(int number, String line) {
        if (line.chars().anyMatch(Character::isDigit)) {
            return null;
        }
        for (char separator : SEPARATORS) {
            List<String> cells = cells(line, separator);
            List<Set<WordMeaning>> meanings =
                    cells.stream().map(TableRows::meaningsOf).toList();
            int from = column(meanings, WordMeaning.FROM);
            int to = column(meanings, WordMeaning.TO);
            // If spaces separate the cells, every word must be a heading. Otherwise "from A to C" would be a header.
            boolean headings = separator != ' '
                    || (meanings.stream().noneMatch(Set::isEmpty)
                            && cells.stream().noneMatch("a"::equalsIgnoreCase));
            boolean namesPegs = cells.stream().anyMatch(cell -> cell.matches("(?i)\\w+\\W+[a-z]|[bcxyz]"));
            if (from >= 0 && to >= 0 && from != to && headings && !namesPegs && !isMoveBetweenRoles(cells, from, to)) {
                int disk = Math.max(column(meanings, WordMeaning.DISK), cells.indexOf("d"));
                return new Header(number, separator, cells.size(), from, to, disk, cells.indexOf("event"));
            }
        }
        return null;
    }

    // Pegs may be called source and target, so a line of only such names is read as a move, not as a header.
    private static boolean isMoveBetweenRoles(List<String> cells, int from, int to) {
        return cells.stream().anyMatch(cell -> cell.equalsIgnoreCase("to"))
                && cells.get(from).toLowerCase(Locale.ROOT).matches("source|src|start|origin")
                && cells.size() > 2
                && to != cells.size() - 1;
    }

    private static int column(List<Set<WordMeaning>> meanings, WordMeaning meaning) {
        return IntStream.range(0, meanings.size())
                .filter(i -> meanings.get(i).contains(meaning))
                .findFirst()
                .orElse(-1);
    }

    /** The meanings of a heading's words. Empty if it says both from and to. */
    private static Set<WordMeaning> meaningsOf(String cell) {
        List<String> words = WORDS.splitAsStream(cell)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        Set<WordMeaning> meanings = EnumSet.noneOf(WordMeaning.class);
        for (String word : words.size() <= 3 ? words : List.<String>of()) {
            if (FROM_HEADINGS.contains(word)) {
                meanings.add(WordMeaning.FROM);
            } else if (TO_HEADINGS.contains(word)) {
                meanings.add(WordMeaning.TO);
            } else {
                meanings.addAll(WordMeaning.of(word));
            }
        }
        return meanings.containsAll(Set.of(WordMeaning.FROM, WordMeaning.TO)) ? Set.of() : meanings;
    }

    private static List<String> cells(String line, char separator) {
        if (separator == ' ') {
            return List.of(line.strip().split("\\s+", -1));
        }
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        boolean quoted = false;
        for (char c : ((separator == '|' && line.strip().startsWith("|")
                                ? line.strip().substring(1)
                                : line)
                        + separator)
                .toCharArray()) {
            if (c == separator && !quoted) {
                cells.add(cell.toString().strip());
                cell.setLength(0);
            } else if (c == '"') {
                quoted = !quoted;
            } else {
                cell.append(c);
            }
        }
        return cells;
    }
}

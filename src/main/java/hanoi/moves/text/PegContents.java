package hanoi.moves.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a line says that one peg holds, such as {@code A=[3, 2]} or {@code Peg 1: 3 2}.
 *
 * @param label the peg's name, or empty
 * @param start where in the line it is said
 */
record PegContents(String label, List<Integer> disks, int start, int end) {
    private static final int MAX_LINE_LENGTH = 1000;
    private static final String NOTHING = "(?i:empty|none|null|nil|leer|vide|vac[ií][oa])";
    private static final Pattern BRACKETS =
            Pattern.compile("[\\[({<]((?:[\\d\\s,;'\"]|-(?!>)|(?i:dis[ck])|" + NOTHING + ")*+)[\\])}>]");
    private static final Pattern LABELLED = Pattern.compile(
            "([\\p{L}\\d]++)['\"]?\\s*+(?:(?<!\\d\\s?)[-=]++>|[:|]|=(?!>))((?:[\\s,_.-]|\\d++(?!\\s*+[:=])|" + NOTHING
                    + ")*+)");
    private static final Pattern LETTER_THEN_NUMBERS =
            Pattern.compile("\\s*+(?:\\p{L}{2,}+\\s++)?(\\p{L})((?:\\s[\\d\\s,]*+)?)");
    private static final Pattern LAST_WORD =
            Pattern.compile("([\\p{L}\\d]++)(?:\\s++(?i:has|holds|contains))?[^\\p{L}\\d]*+$");
    private static final Pattern ONLY_NUMBERS = Pattern.compile("(?:[\\d\\s,_.-]|" + NOTHING + ")*+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Pattern COUNTER = Pattern.compile("^\\s*+(?:\\p{L}++\\s*+)?\\d++[.):]\\s");

    /** The three pegs that a line lists, or the one, or none. */
    static List<PegContents> in(String line) {
        if (line.length() > MAX_LINE_LENGTH || line.isBlank()) {
            return List.of();
        }
        Matcher bare = LETTER_THEN_NUMBERS.matcher(line);
        List<PegContents> found = bare.matches()
                ? List.of(new PegContents(bare.group(1), numbers(bare.group(2)), 0, line.length()))
                : inBrackets(line);
        if (found.size() != 1 && found.size() < 3) {
            found = LABELLED.matcher(line)
                    .results()
                    .filter(match -> !followsAWordForStep(line, match.start()))
                    .map(match -> new PegContents(match.group(1), numbers(match.group(2)), match.start(), match.end()))
                    .toList();
        }
        if (found.size() < 3) {
            List<PegContents> cells = inCells(COUNTER.matcher(line).replaceFirst(""), line.length());
            found = cells.isEmpty() ? found : cells;
        }
        if (found.size() >= 3) {
            return found.subList(found.size() - 3, found.size());
        }
        return found.size() == 1 ? found : List.of();
    }

    private static List<PegContents> inBrackets(String line) {
        List<PegContents> found = new ArrayList<>();
        int end = 0;
        for (MatchResult match : BRACKETS.matcher(line).results().toList()) {
            Matcher label = LAST_WORD.matcher(line).region(Math.max(end, match.start() - 40), match.start());
            boolean labelled = label.find() && !followsAWordForStep(line, label.start());
            String name = labelled ? label.group(1) : "";
            found.add(new PegContents(
                    name, numbers(match.group(1)), labelled ? label.start() : match.start(), match.end()));
            end = match.end();
        }
        // In "Step 2: [3] [2] [1]" the label is the line's, not the first peg's.
        boolean allLabelled = found.stream().skip(Math.max(0, found.size() - 3)).noneMatch(peg -> peg.label.isEmpty());
        if (!allLabelled) {
            String brackets = line.replaceAll("[({<]", "[");
            found.replaceAll(peg -> new PegContents("", peg.disks, brackets.lastIndexOf('[', peg.end - 2), peg.end));
        }
        return found;
    }

    private static List<PegContents> inCells(String line, int length) {
        for (String separator : List.of("|", ";", "/", "\t", ",")) {
            List<String> cells = List.of(line.split(Pattern.quote(separator), -1));
            if (cells.size() > 4
                    && cells.get(0).isBlank()
                    && cells.get(cells.size() - 1).isBlank()) {
                cells = cells.subList(1, cells.size() - 1);
            }
            if ((cells.size() == 3 || cells.size() == 4)
                    && NUMBER.matcher(line).find()
                    && cells.stream()
                            .allMatch(cell -> ONLY_NUMBERS.matcher(cell).matches())) {
                return cells.stream()
                        .map(cell -> new PegContents("", numbers(cell), 0, length))
                        .toList();
            }
        }
        return List.of();
    }

    // In "After move 2:" the 2 is no peg.
    private static boolean followsAWordForStep(String line, int at) {
        Matcher word = LAST_WORD.matcher(line).region(Math.max(0, at - 20), at);
        return Character.isDigit(line.charAt(at))
                && word.find()
                && WordMeaning.of(word.group(1).toLowerCase(Locale.ROOT)).contains(WordMeaning.STEP);
    }

    private static List<Integer> numbers(String text) {
        List<Integer> numbers = new ArrayList<>();
        for (Matcher number = NUMBER.matcher(text); number.find(); ) {
            numbers.add(Integer.parseInt(text, number.start(), number.end(), 10));
        }
        return numbers;
    }
}

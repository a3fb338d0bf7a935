package hanoi.moves.text;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Splits lines into words, numbers and arrows. Other punctuation becomes a flag on the token after it. */
final class Tokenizer {
    /** Where words end. Each is tried, because some lists run their words together. */
    enum Split {
        /** At spaces, punctuation and digits. */
        PLAIN,
        /** Also around each capital, for {@code fromAtoC} and {@code AC}. */
        CAPITALS,
        /** Also in the middle of two letters or digits, for {@code ac} and {@code 13}. */
        PAIRS,
        /** After three letters, for names that change their endings; in scripts without spaces, at the next known word. */
        STEMS
    }

    private static final int MAX_WORDS = 50_000;
    private static final int MAX_KEYWORD_LENGTH = 5;
    private static final String RIGHT_ARROWS = ">→⇒⟶⟹➔➜➝➞➡⇨↦⮕»►▶⇾⭢↣";
    private static final String LEFT_ARROWS = "<←⇐⟵⟸⬅⇦↤«◄◀⇽⭠";
    private static final Set<String> ORDINAL_ENDINGS = Set.of("st", "nd", "rd", "th", "o", "er");
    private static final Map<String, String> SAME_PEG = Map.of("centre", "middle", "center", "middle", "mid", "middle");

    private final Split split;
    private final Map<String, Word> words = new HashMap<>();
    private final Word rare = new Word("…", "…");

    Tokenizer(Split split) {
        this.split = split;
    }

    void read(String written, TokenLine line) {
        String text = Normalizer.isNormalized(written, Normalizer.Form.NFKC)
                ? written
                : Normalizer.normalize(written, Normalizer.Form.NFKC);
        line.clear();
        int flags = 0;
        int depth = 0;
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            int end = at + Character.charCount(c);
            Word arrow = arrowAt(text, at);
            if (arrow != null) {
                if (line.size() > 0 && !line.word(line.size() - 1).isArrow()) {
                    line.add(arrow, 0, flags);
                }
            } else if (Character.isDigit(c) || isWordChar(c)) {
                end = Character.isDigit(c) ? endOfNumber(text, at) : endOfWord(text, at);
                add(text, at, end, flags | (depth > 0 ? TokenLine.IN_BRACKETS : 0), line);
                flags = 0;
            } else {
                flags |= flagOf(text, at);
                if (c == '(' || c == '[') {
                    depth++;
                } else if (c == ')' || c == ']') {
                    depth = Math.max(0, depth - 1);
                }
                line.isDrawing |= "|[_#*".indexOf(c) >= 0
                        || (c >= 0x2500 && c <= 0x259f)
                        || (line.size() > 0 && text.startsWith("   ", at));
            }
            at = end;
            line.prepareForTheRest(at, text.length());
        }
    }

    private void add(String text, int start, int end, int flags, TokenLine line) {
        if (Character.isDigit(text.codePointAt(start))) {
            long value = 0;
            for (int i = start; i < end; i++) {
                value = Math.min(Integer.MAX_VALUE, value * 10 + Math.max(0, Character.digit(text.charAt(i), 10)));
            }
            line.add(Word.NUMBER, (int) value, flags);
            return;
        }
        String spelling = text.substring(start, end);
        String lower = spelling.toLowerCase(Locale.ROOT);
        if (start > 0 && Character.isDigit(text.charAt(start - 1)) && ORDINAL_ENDINGS.contains(lower)) {
            return;
        }
        String key = split == Split.STEMS
                        && lower.length() > 3
                        && WordMeaning.of(lower).isEmpty()
                ? lower.substring(0, 3)
                : SAME_PEG.getOrDefault(lower, lower);
        Word word = words.size() < MAX_WORDS
                ? words.computeIfAbsent(key, first -> new Word(key, spelling))
                : words.getOrDefault(key, rare);
        boolean capital = Character.isUpperCase(text.charAt(start));

        line.add(word, 0, flags | (capital ? TokenLine.CAPITAL : 0));
    }

    /** The arrow whose head is at this index, or null. The brackets in {@code <A>} are not arrows. */
    private static @Nullable Word arrowAt(String text, int at) {
        char c = text.charAt(at);
        if (c < '<' || (c > '>' && c < 0xab)) {
            return null;
        }
        if (RIGHT_ARROWS.indexOf(c) >= 0) {
            return c == '>' && closesBracket(text, at) ? null : Word.RIGHT;
        }
        boolean bracket = c == '<'
                && IntStream.range(at + 2, Math.min(text.length(), at + 14))
                        .anyMatch(i -> text.charAt(i) == '>' && closesBracket(text, i));
        return LEFT_ARROWS.indexOf(c) >= 0 && !bracket ? Word.LEFT : null;
    }

    private static boolean closesBracket(String text, int at) {
        int start = at - 1;
        while (start >= 0
                && at - start < 14
                && (Character.isLetterOrDigit(text.charAt(start)) || " ,/".indexOf(text.charAt(start)) >= 0)) {
            start--;
        }
        return start >= 0 && start < at - 1 && text.charAt(start) == '<';
    }

    private static int flagOf(String text, int at) {
        return switch (text.charAt(at)) {
            case ':', '?', '=' -> TokenLine.AFTER_PROMPT;
            case '.', ')', ']' -> TokenLine.AFTER_STOP;
            case ',', ';' -> TokenLine.AFTER_COMMA;
            case '(' ->
                at > 0 && Character.isLetter(text.charAt(at - 1)) && text.charAt(at - 1) < 0x80
                        ? TokenLine.ARGUMENT
                        : 0;
            default -> 0;
        };
    }

    private int endOfNumber(String text, int start) {
        int end = start;
        while (end < text.length() && Character.isDigit(text.codePointAt(end))) {
            end += Character.charCount(text.codePointAt(end));
        }
        boolean isNumbering = text.startsWith(".", end) || text.startsWith(":", end);
        boolean pair = split == Split.PAIRS && end - start == 2 && !isNumbering && !followsWords(text, start);
        return pair ? start + 1 : end;
    }

    // As in "Total moves: 31". After a prompt's range, such as "(1 to 9): 13", a pair is a move.
    private static boolean followsWords(String text, int at) {
        int before = at - 1;
        while (before >= 0 && " :=(".indexOf(text.charAt(before)) >= 0) {
            before--;
        }
        return before >= 0 && Character.isLetter(text.charAt(before));
    }

    private int endOfWord(String text, int start) {
        int first = text.codePointAt(start);
        int end = start + Character.charCount(first);
        if (standsAlone(first)) {
            // Such scripts have no spaces, so each sign is a word unless a known one starts here.
            int known = endOfKnownWord(text, start);
            while (known == start
                    && split == Split.STEMS
                    && end < text.length()
                    && isWordChar(text.charAt(end))
                    && standsAlone(text.charAt(end))
                    && endOfKnownWord(text, end) == end) {
                end++;
            }
            return Math.max(known, end);
        }
        while (end < text.length() && continuesWord(first, text.codePointAt(end))) {
            end += Character.charCount(text.codePointAt(end));
        }
        if (split == Split.CAPITALS && Character.isUpperCase(first)) {
            String word = text.substring(start, end).toLowerCase(Locale.ROOT);
            boolean capitalized = !WordMeaning.of(word).isEmpty()
                    || WordMeaning.of(word.substring(1)).isEmpty();
            return capitalized ? end : start + Character.charCount(first);
        }
        boolean pair = split == Split.PAIRS
                && end - start == 2
                && first < 0x80
                && WordMeaning.of(text.substring(start, end).toLowerCase(Locale.ROOT))
                        .isEmpty();
        return pair ? start + 1 : end;
    }

    /** The end of the longest known word, other than a peg's name, that starts here; or the start if there is none. */
    private static int endOfKnownWord(String text, int start) {
        for (int end = Math.min(start + MAX_KEYWORD_LENGTH, text.length()); end > start; end--) {
            Set<WordMeaning> meanings = WordMeaning.of(text.substring(start, end));
            if (!meanings.isEmpty() && !meanings.contains(WordMeaning.PEG_NAMES)) {
                return end;
            }
        }
        return start;
    }

    private boolean continuesWord(int first, int c) {
        boolean mark = c >= 0x300
                && (Character.getType(c) == Character.NON_SPACING_MARK
                        || Character.getType(c) == Character.COMBINING_SPACING_MARK);
        boolean letter = Character.isLetter(c)
                && !standsAlone(c)
                && (first < 0x370) == (c < 0x370 || (c >= 0x1e00 && c < 0x1f00));
        return mark || (letter && !(split == Split.CAPITALS && Character.isUpperCase(c)));
    }

    private static boolean isWordChar(int c) {
        return Character.isLetter(c) || c >= 0x1f300;
    }

    /** Thai, Lao, Burmese, Khmer, the scripts of East Asia, and emoji. */
    private static boolean standsAlone(int c) {
        return (c >= 0xe00 && c < 0x1200) || (c >= 0x1780 && c < 0x1800) || c >= 0x2e80;
    }
}

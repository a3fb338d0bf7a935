package hanoi.grading.reference;

import hanoi.source.SourceTokens;
import hanoi.trace.SourceFile;
import hanoi.util.Lazy;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words that a program has in its strings. They tell its wording from the values that it works out. */
final class OwnWords {
    private static final int MAX_PHRASES = 500;
    private static final int MAX_OUTPUT_READ = 200_000;
    private static final Pattern GAP = Pattern.compile("%[-#+0,(\\d.$]*[a-zA-Z]|\\\\[nt]|\\R|\"\"\"");

    /** A letter by itself may be a value, such as a peg's name. */
    private static final Pattern HAS_A_WORD = Pattern.compile("\\p{L}.|.\\p{L}");

    /** Brackets, commas and arrows between values are wording too. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?<![\\w-])-\\d++(?:\\.\\d++)?|\\d++(?:\\.\\d++)?|\\p{L}++|[^\\s\\-,;:=()\\[\\]{}.!?>\"']");

    private final Lazy<Pattern> phrases;

    OwnWords(List<SourceFile> sources) {
        phrases = new Lazy<>(() -> Pattern.compile(sources.stream()
                .flatMap(source -> new SourceTokens(source).stringLiterals().stream())
                .flatMap(literal -> GAP.splitAsStream(literal.substring(1, literal.length() - 1)))
                .map(piece -> piece.replace("\\\"", "\"").strip())
                .filter(HAS_A_WORD.asPredicate())
                .distinct()
                .sorted(Comparator.comparingInt(piece -> -piece.length()))
                .limit(MAX_PHRASES)
                .map(Pattern::quote)
                // The start matches nothing, for a program without words.
                .reduce("(?!)", (all, phrase) -> all + "|" + phrase)));
    }

    /** What this program has printed. */
    final class Output {
        final String text;

        private Output(String text) {
            this.text = text;
        }

        boolean isShort() {
            return text.length() <= MAX_OUTPUT_READ;
        }

        /** The program's own phrases that are in it. */
        Set<String> phrases() {
            return phrases.get().matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
        }

        /** Its words and values, whatever lies between them. */
        List<String> tokens() {
            return tokensOf(text.toLowerCase(Locale.ROOT));
        }

        /** Its values. A number inside a phrase may be one, as in "Move disk 1", or not, as in "Enter 1 to 9". */
        List<String> values(boolean withNumbersOfPhrases) {
            return tokensOf(phrases.get()
                    .matcher(text)
                    .replaceAll(phrase -> withNumbersOfPhrases ? phrase.group().replaceAll("[^\\d.]", " ") : " "));
        }
    }

    Output read(String output) {
        return new Output(output);
    }

    static List<String> tokensOf(String text) {
        return TOKEN.matcher(text).results().map(MatchResult::group).toList();
    }
}

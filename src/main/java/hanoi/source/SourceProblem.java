package hanoi.source;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Something that keeps a program from running, such as a compile error.
 *
 * @param text as the compiler says it, with no full stop at the end
 * @param span the code that it is about, if that is known
 * @param common which of the usual mistakes it is
 * @param sinceJava the later Java version that has the method or the class which it misses
 * @param meant the word that mends its line, or empty
 */
public record SourceProblem(
        SourceLine line,
        String text,
        Optional<Span> span,
        Optional<CommonError> common,
        OptionalInt sinceJava,
        String meant) {
    public SourceProblem {
        text = text.replaceFirst("\\.$", "");
    }

    public SourceProblem(SourceLine line, String text) {
        this(line, text, Optional.empty(), Optional.empty(), OptionalInt.empty(), "");
    }

    public SourceProblem suggesting(String word) {
        return new SourceProblem(line, text, span, common, sinceJava, word);
    }

    /** Such as " Did you mean return?", or empty. */
    public String advice() {
        return meant.isEmpty() ? "" : " Did you mean " + meant + "?";
    }

    /** A whole sentence, in plain words for a common mistake. */
    public String explanation() {
        if (!meant.isEmpty()) {
            return "A word on this line is misspelt." + advice();
        }
        if (common.isPresent()) {
            return common.get().explain(text, span.map(Span::text).orElse(""));
        }
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1) + ".";
    }
}

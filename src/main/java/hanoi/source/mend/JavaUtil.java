package hanoi.source.mend;

import hanoi.source.Lexemes;
import hanoi.source.SourceTokens;
import hanoi.trace.SourceFile;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The classes of {@code java.util}, which a program may use here without importing them. */
public final class JavaUtil {
    private JavaUtil() {}

    public static boolean has(String name) {
        if (!name.matches("[A-Z][a-z]\\w*")) {
            return false;
        }
        Class<?> found = Class.forName(List.class.getModule(), "java.util." + name);
        return found != null && Modifier.isPublic(found.getModifiers());
    }

    /** The first of them that a source names and does not import. It may still mean something else by that name. */
    public static Optional<String> firstNotImported(SourceTokens tokens, Set<String> declared) {
        if (tokens.contains("java", ".", "util", ".", "*")) {
            return Optional.empty();
        }
        return IntStream.range(0, tokens.size())
                .filter(i -> !tokens.word(i - 1).equals("."))
                .mapToObj(tokens::word)
                .distinct()
                .filter(word -> has(word) && !declared.contains(word) && !tokens.contains(".", word, ";"))
                .findFirst();
    }

    /** The import goes after the package, on a line that is there already. */
    public static SourceFile importedInto(SourceFile source) {
        String code = Lexemes.blanked(source.text());
        int at = code.stripLeading().startsWith("package") ? code.indexOf(';') + 1 : 0;
        return new SourceFile(
                source.name(),
                new StringBuilder(source.text())
                        .insert(at, "import java.util.*; ")
                        .toString());
    }
}

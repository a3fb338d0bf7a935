package hanoi.source;

import com.github.javaparser.GeneratedJavaParserConstants;
import com.github.javaparser.GeneratedJavaParserTokenManager;
import com.github.javaparser.Position;
import com.github.javaparser.Providers;
import com.github.javaparser.SimpleCharStream;
import com.github.javaparser.Token;
import com.github.javaparser.TokenMgrException;
import hanoi.trace.SourceFile;
import hanoi.util.ComputedList;
import hanoi.util.IntList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Questions about a source that its tokens can answer. They work on code that does not compile, and load no parser. */
public final class SourceTokens {
    private static final Set<String> TYPE_KEYWORDS = Set.of("class", "interface", "enum", "record");

    private static final Set<String> FIRST_WORDS =
            Set.of("package", "import", "public", "final", "abstract", "class", "@");

    /** The tokens, without spaces and comments. */
    private final List<String> words = new ArrayList<>();

    private final IntList lines = new IntList();
    private final IntList columns = new IntList();
    private boolean hasStrayCharacter;

    public SourceTokens(SourceFile file) {
        SimpleCharStream characters = new SimpleCharStream(Providers.provider(file.text()));
        GeneratedJavaParserTokenManager lexer = new GeneratedJavaParserTokenManager(characters);
        while (true) {
            try {
                Token token = lexer.getNextToken();
                if (token.kind == GeneratedJavaParserConstants.EOF) {
                    return;
                }
                words.add(token.image);
                lines.add(token.beginLine);
                columns.add(token.beginColumn);
            } catch (TokenMgrException strayCharacter) {
                hasStrayCharacter = true;
                try {
                    characters.readChar();
                } catch (IOException endOfText) {
                    return;
                }
            }
        }
    }

    public int size() {
        return words.size();
    }

    /** Empty past the end. */
    public String word(int index) {
        return index >= 0 && index < words.size() ? words.get(index) : "";
    }

    public Position startOf(int index) {
        return new Position(lines.get(index), columns.get(index));
    }

    /** Where each token starts. Empty if some of the text is no Java token. */
    public List<Position> starts() {
        return hasStrayCharacter ? List.of() : new ComputedList<>(lines.size(), this::startOf);
    }

    public Set<String> declaredTypes() {
        Set<String> names = new HashSet<>();
        for (int i = 0; i + 1 < words.size(); i++) {
            if (TYPE_KEYWORDS.contains(words.get(i))
                    && Character.isJavaIdentifierStart(words.get(i + 1).charAt(0))) {
                names.add(words.get(i + 1));
            }
        }
        return names;
    }

    /** The types that are outside all braces, each after its package. Two files that share one do not compile together. */
    public Set<String> topLevelTypes() {
        String prefix = packageName().isEmpty() ? "" : packageName() + ".";
        Set<String> names = new HashSet<>();
        int depth = 0;
        for (int i = 0; i + 1 < words.size(); i++) {
            depth += changeOfDepth(words.get(i), "{", "}");
            if (depth == 0 && TYPE_KEYWORDS.contains(words.get(i))) {
                names.add(prefix + words.get(i + 1));
            }
        }
        return names;
    }

    /** Empty for the default package. */
    public String packageName() {
        return words.indexOf("package") == 0 && words.contains(";")
                ? String.join("", words.subList(1, words.indexOf(";")))
                : "";
    }

    /** The name of the public type that is outside all braces. */
    public Optional<String> publicType() {
        int depth = 0;
        boolean isPublic = false;
        for (int i = 0; i + 1 < words.size(); i++) {
            String word = words.get(i);
            depth += changeOfDepth(word, "{", "}");
            isPublic = depth == 0 && (isPublic || word.equals("public"));
            if (isPublic && TYPE_KEYWORDS.contains(word)) {
                return Optional.of(words.get(i + 1));
            }
        }
        return Optional.empty();
    }

    /** Whether the source contains these tokens, one straight after another. */
    public boolean contains(String... tokens) {
        return Collections.indexOfSubList(words, List.of(tokens)) >= 0;
    }

    /** The strings that it has in quotation marks, as they are written. */
    public List<String> stringLiterals() {
        return words.stream().filter(word -> word.startsWith("\"")).toList();
    }

    /** The largest argument count of any method that appears three times or more, as a method that calls itself twice does. */
    public int mostArgumentsOfARepeatedCall() {
        Map<String, Integer> uses = new HashMap<>();
        int most = 0;
        for (int i = 0; i + 1 < words.size(); i++) {
            if (words.get(i + 1).equals("(")
                    && Character.isLowerCase(words.get(i).charAt(0))
                    && (i == 0 || !words.get(i - 1).equals("."))) {
                int arguments = argumentsFrom(i + 2);
                most = uses.merge(words.get(i) + "/" + arguments, 1, Integer::sum) > 2
                        ? Math.max(most, arguments)
                        : most;
            }
        }
        return most;
    }

    private int argumentsFrom(int start) {
        int commas = 0;
        for (int i = start, depth = 1; i < words.size() && depth > 0; i++) {
            depth += changeOfDepth(words.get(i), "(", ")");
            commas += depth == 1 && words.get(i).equals(",") ? 1 : 0;
        }
        return commas + 1;
    }

    /** The line of the first such token, or 0. */
    public int lineOf(String token) {
        return words.contains(token) ? lines.get(words.indexOf(token)) : 0;
    }

    public boolean hasMain() {
        return contains("void", "main", "(");
    }

    /** Whether it is one source from start to end, and not a source with its output after it, or prose about one. */
    public boolean isWholeSource() {
        return !declaredTypes().isEmpty()
                && FIRST_WORDS.contains(words.get(0))
                && words.get(words.size() - 1).equals("}");
    }

    /** Whether it is a test or a module declaration, which a run does not need. */
    public boolean isTestOrModule() {
        return Stream.of("junit", "testng", "hamcrest", "assertj", "mockito")
                        .anyMatch(library -> contains("org", ".", library))
                || contains("junit", ".", "framework")
                || contains("junit", ".", "textui")
                || words.indexOf("module") == (words.indexOf("open") == 0 ? 1 : 0);
    }

    private static int changeOfDepth(String word, String opening, String closing) {
        if (word.equals(opening)) {
            return 1;
        }
        return word.equals(closing) ? -1 : 0;
    }
}

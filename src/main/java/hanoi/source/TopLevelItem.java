package hanoi.source;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Something that a source has outside all braces.
 *
 * @param first the index of its first token
 * @param end just past its last token
 * @param modifiers what it starts with, such as {@code private static}
 * @param name of a method, or of the first variable
 */
public record TopLevelItem(Kind kind, int first, int end, List<String> modifiers, String name) {
    public enum Kind {
        IMPORT,
        TYPE,
        METHOD,
        VARIABLE,
        STATEMENT
    }

    private static final int HEAD_TOKENS = 80;

    // These are matched against tokens with a space after each.
    private static final String MODIFIERS =
            "(?<modifiers>(?:@ \\w+ (?:\\( [^)]*+\\) )?|(?:public|private|protected|static|final|abstract|synchronized) (?!\\())*+)";
    private static final String NAME =
            "(?!(?:if|else|for|while|do|switch|try|catch|finally|return|throw|new|assert|break|continue|synchronized) )\\p{javaJavaIdentifierStart}\\S*+";
    private static final String TYPE = NAME + " (?:\\. \\S++ )*+(?:< [^=;(){}]*> )?(?:\\[ \\] )*+";
    private static final Pattern TYPE_HEAD =
            Pattern.compile(MODIFIERS + "(?:class|interface|enum|record|sealed|@ interface) (?<name>" + NAME + ")");
    private static final Pattern METHOD_HEAD =
            Pattern.compile(MODIFIERS + "(?:< [^=;(){}]*?> )?" + TYPE + "(?<name>" + NAME + ") \\( ");
    /** A method without its return type, or a static block. */
    private static final Pattern OTHER_MEMBER_HEAD =
            Pattern.compile(MODIFIERS + "(?:(?<name>" + NAME + ") \\( [^()]*+\\) |(?<=static ))\\{ ");

    private static final Pattern VARIABLE_HEAD = Pattern.compile(MODIFIERS + TYPE + "(?<name>" + NAME + ") ");

    /** An {@code if} and its {@code else} are two statements here, which does no harm. */
    public static List<TopLevelItem> allIn(SourceTokens tokens) {
        return between(tokens, 0, tokens.size());
    }

    /** What a class has directly inside its braces. */
    public List<TopLevelItem> membersIn(SourceTokens tokens) {
        int brace = IntStream.range(first, end)
                .filter(i -> tokens.word(i).equals("{"))
                .findFirst()
                .orElse(end);
        return between(tokens, brace + 1, end - 1);
    }

    /** The index of the token that is a method's name. */
    public int indexOfName(SourceTokens tokens) {
        return IntStream.range(first, end)
                .filter(i -> tokens.word(i).equals(name) && tokens.word(i + 1).equals("("))
                .findFirst()
                .orElse(first);
    }

    private static List<TopLevelItem> between(SourceTokens tokens, int start, int stop) {
        List<TopLevelItem> items = new ArrayList<>();
        int first = start;
        int depth = 0;
        boolean assigns = false;
        for (int i = start; i < stop; i++) {
            String word = tokens.word(i);
            if (word.equals("(") || word.equals("{")) {
                depth++;
            } else if (word.equals(")") || word.equals("}")) {
                depth = Math.max(0, depth - 1);
            }
            assigns |= depth == 0 && word.equals("=");
            boolean endsBlock =
                    word.equals("}") && !assigns && !tokens.word(i + 1).equals(";");
            if (i + 1 == stop || (depth == 0 && (word.equals(";") || endsBlock))) {
                if (i > first || !word.equals(";")) {
                    items.add(of(tokens, first, i + 1));
                }
                first = i + 1;
                assigns = false;
            }
        }
        return items;
    }

    private static TopLevelItem of(SourceTokens tokens, int first, int end) {
        if (tokens.word(first).equals("import") || tokens.word(first).equals("package")) {
            return new TopLevelItem(Kind.IMPORT, first, end, List.of(), "");
        }
        String head = IntStream.range(first, Math.min(end, first + HEAD_TOKENS))
                .mapToObj(i -> tokens.word(i) + " ")
                .collect(joining());
        for (Map.Entry<Pattern, Kind> form : List.of(
                Map.entry(TYPE_HEAD, Kind.TYPE),
                Map.entry(METHOD_HEAD, Kind.METHOD),
                Map.entry(OTHER_MEMBER_HEAD, Kind.METHOD),
                Map.entry(VARIABLE_HEAD, Kind.VARIABLE))) {
            Matcher found = form.getKey().matcher(head);
            if (found.lookingAt()) {
                return new TopLevelItem(
                        form.getValue(),
                        first,
                        end,
                        List.of(found.group("modifiers").split(" ", -1)),
                        Objects.requireNonNullElse(found.group("name"), ""));
            }
        }
        return new TopLevelItem(Kind.STATEMENT, first, end, List.of(), "");
    }

    /** Whether it has a modifier that no local variable may have. */
    boolean isSurelyAMember() {
        return !Collections.disjoint(modifiers, Set.of("public", "private", "protected", "static"));
    }
}

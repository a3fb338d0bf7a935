package hanoi.source;

import hanoi.trace.SourceFile;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Methods, fields and statements without a class around them, as an exam prints them. The compiler gets them inside a class
 * in which all is static, with the statements in a method. Nothing is added on a line of its own, so lines keep their numbers.
 */
public final class Fragment {
    /**
     * The name of the wrapper class, which users must never see. It has the same length as {@code this}, which it
     * replaces in {@code this.count}.
     */
    public static final String CLASS = "$top";

    /** The method around the statements. */
    public static final String START = "start$";

    /** The classes of {@code java.awt} that a method which draws may use without importing them. */
    public static final List<String> AWT_CLASSES =
            List.of("Graphics", "Graphics2D", "Color", "BasicStroke", "Polygon", "Font");

    private static final String HEADER =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import java.io.*; class "
                    + CLASS + " { ";
    private static final Pattern MENTION = Pattern.compile(
            "( (in|for|from|of)( the)? (class|type))? \\$top(?![$.\\w])|\\$top[$.]| in method start\\$\\(\\)");

    private final SourceFile file;
    private final SourceTokens tokens;
    private final TextOffsets offsets;
    private final List<TopLevelItem> items;

    private Fragment(SourceFile file, SourceTokens tokens, List<TopLevelItem> items) {
        this.file = file;
        this.tokens = tokens;
        this.items = items;
        offsets = new TextOffsets(file.text());
    }

    /** Empty for a source that has only classes, and for a whole program whose braces have gone wrong. */
    public static Optional<Fragment> of(SourceFile file, SourceTokens tokens) {
        List<TopLevelItem> items = TopLevelItem.allIn(tokens);
        boolean hasOwnMain = items.stream()
                .anyMatch(item ->
                        item.kind() == TopLevelItem.Kind.METHOD && item.name().equals("main"));
        boolean hasCode = items.stream().anyMatch(item -> switch (item.kind()) {
            case IMPORT, TYPE -> false;
            case METHOD -> true;
            case VARIABLE, STATEMENT ->
                tokens.contains(";") && !tokens.word(item.first()).equals("}");
        });
        boolean isProgram = tokens.word(0).equals("package") || (tokens.hasMain() && !hasOwnMain);
        return hasCode && !isProgram ? Optional.of(new Fragment(file, tokens, items)) : Optional.empty();
    }

    /** A message of the compiler or the JVM, without the class and the method that we added. */
    public static String withoutItsClass(String message) {
        return MENTION.matcher(message).replaceAll("");
    }

    /** Whether it begins with Java's declarations and ends as Java does, as prose and lists of moves do not. */
    public boolean isAllJava() {
        return items.get(0).kind() != TopLevelItem.Kind.STATEMENT
                && has(TopLevelItem.Kind.METHOD)
                && Set.of(";", "}").contains(tokens.word(tokens.size() - 1));
    }

    /** Whether Java 25 takes it as it is. */
    public boolean isCompactSource() {
        return tokens.hasMain() && !hasStatements();
    }

    public boolean hasStatements() {
        return !statements().isEmpty();
    }

    /** A method between two statements would end up inside the method around them. */
    public Optional<SourceProblem> problem() {
        return statements().stream()
                .filter(item -> item.kind() == TopLevelItem.Kind.METHOD)
                .findFirst()
                .map(
                        method -> new SourceProblem(
                                new SourceLine(file, tokens.startOf(method.first()).line),
                                "this method stands between statements. Put all the statements together, after the last method"));
    }

    /** For the parser, which needs no class. */
    public SourceFile withStatementsInAMethod() {
        return edited(new StringBuilder(file.text()), statementEdits());
    }

    public SourceFile inAClass() {
        NavigableMap<Integer, String> edits = statementEdits();
        List<TopLevelItem> statements = statements();
        StringBuilder text = new StringBuilder(file.text());
        for (TopLevelItem item : items) {
            if (item.kind() != TopLevelItem.Kind.IMPORT
                    && !statements.contains(item)
                    && !item.modifiers().contains("static")) {
                edits.merge(offsetOf(item.first()), "static ", String::concat);
            }
            for (int i = item.first(); i < item.end() && item.kind() != TopLevelItem.Kind.TYPE; i++) {
                if (tokens.word(i).equals("this") && tokens.word(i + 1).equals(".")) {
                    text.replace(offsetOf(i), offsetOf(i) + CLASS.length(), CLASS);
                }
            }
        }
        TopLevelItem first = items.stream()
                .filter(item -> item.kind() != TopLevelItem.Kind.IMPORT)
                .findFirst()
                .orElseThrow();
        edits.merge(offsetOf(first.first()), drawingImports() + HEADER, (later, header) -> header + later);
        // A half-typed literal at the end is no token.
        int end = Math.max(
                endOf(items.get(items.size() - 1)),
                Lexemes.blanked(file.text()).stripTrailing().length());
        edits.merge(end, " }", String::concat);
        return edited(text, edits);
    }

    /** They are imported one by one, since {@code java.awt} has a List too. */
    private String drawingImports() {
        return AWT_CLASSES.stream()
                .filter(name -> tokens.contains(name)
                        && !tokens.contains(".", name, ";")
                        && !tokens.declaredTypes().contains(name))
                .filter(name -> Stream.of("Graphics", "Graphics2D", "StdDraw", "Turtle", "DrawingPanel")
                        .anyMatch(tokens::contains))
                .map(name -> "import java.awt." + name + "; ")
                .collect(Collectors.joining());
    }

    /** What to insert, by its offset. */
    private NavigableMap<Integer, String> statementEdits() {
        NavigableMap<Integer, String> edits = new TreeMap<>();
        List<TopLevelItem> statements = statements();
        if (!statements.isEmpty()) {
            edits.put(offsetOf(statements.get(0).first()), "static void " + START + "() throws Throwable { ");
            edits.put(endOf(statements.get(statements.size() - 1)), " }");
        }
        return edits;
    }

    private SourceFile edited(StringBuilder text, NavigableMap<Integer, String> edits) {
        edits.descendingMap().forEach(text::insert);
        return new SourceFile(file.name(), text.toString());
    }

    /** From the first statement to the last, with the variables beside them that no method needs as a field. */
    private List<TopLevelItem> statements() {
        int[] found = IntStream.range(0, items.size()).filter(this::isStatement).toArray();
        if (found.length == 0) {
            return List.of();
        }
        int first = found[0];
        int end = found[found.length - 1] + 1;
        while (first > 0 && isLocal(items.get(first - 1))) {
            first--;
        }
        while (end < items.size() && isLocal(items.get(end))) {
            end++;
        }
        return items.subList(first, end);
    }

    /** After the methods, {@code int sum = add(3);} is a statement too. */
    private boolean isStatement(int index) {
        TopLevelItem item = items.get(index);
        if (item.kind() != TopLevelItem.Kind.VARIABLE) {
            return item.kind() == TopLevelItem.Kind.STATEMENT;
        }
        Set<String> methods = items.stream()
                .filter(other -> other.kind() == TopLevelItem.Kind.METHOD)
                .map(TopLevelItem::name)
                .collect(Collectors.toSet());
        return items.stream().skip(index).noneMatch(later -> later.kind() == TopLevelItem.Kind.METHOD)
                && IntStream.range(item.first(), item.end())
                        .anyMatch(i -> methods.contains(tokens.word(i))
                                && tokens.word(i + 1).equals("("))
                && isLocal(item);
    }

    private boolean isLocal(TopLevelItem variable) {
        return variable.kind() == TopLevelItem.Kind.VARIABLE
                && !variable.isSurelyAMember()
                && items.stream()
                        .noneMatch(other -> (other.kind() == TopLevelItem.Kind.METHOD
                                        || other.kind() == TopLevelItem.Kind.TYPE
                                        || other.isSurelyAMember())
                                && usesFromOutside(other, variable.name()));
    }

    /** Whether its first mention of a name is a use, and not a declaration such as {@code int[] name}. */
    private boolean usesFromOutside(TopLevelItem member, String name) {
        for (int i = member.first(); i < member.end(); i++) {
            if (tokens.word(i).equals(name)) {
                String before = tokens.word(i - 1);
                boolean followsType = before.equals("]")
                        || (before.matches("\\w+")
                                && !Set.of("return", "else", "case", "yield").contains(before))
                        || (before.equals(">") && tokens.word(i - 2).matches("[A-Z]\\w*[a-z]\\w*|>"));
                return !followsType;
            }
        }
        return false;
    }

    private boolean has(TopLevelItem.Kind kind) {
        return items.stream().anyMatch(item -> item.kind() == kind);
    }

    private int offsetOf(int token) {
        return offsets.of(tokens.startOf(token));
    }

    private int endOf(TopLevelItem item) {
        return offsetOf(item.end() - 1) + tokens.word(item.end() - 1).length();
    }
}

package hanoi.source.mend;

import hanoi.source.Lexemes;
import hanoi.source.SourceTokens;
import hanoi.source.TextOffsets;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A source without what a word processor, a web page or a paste has done to it. Only what Java would refuse is changed, never a string
 * or a comment, and every line keeps its number.
 */
public final class MendedSource {
    private static final Map<String, String> SIGNS = Map.ofEntries(
            Map.entry("−", "-"),
            Map.entry("–", "-"),
            Map.entry("—", "-"),
            Map.entry("‐", "-"),
            Map.entry("‑", "-"),
            Map.entry("≤", "<="),
            Map.entry("≥", ">="),
            Map.entry("≠", "!="),
            Map.entry("×", "*"),
            Map.entry("∗", "*"),
            Map.entry("÷", "/"));

    private static final Pattern PARTS = Pattern.compile(String.join(
            "|",
            Lexemes.COMMENT,
            Lexemes.LITERAL,
            "(?<quoted>[\"“”„](?:\\\\.|[^\"“”\\\\\\n])*+[\"“”]|['‘’](?:\\\\.|[^\\\\\\n])['‘’])",
            "(?<split>[-+*=!<>]\\h++=(?!\\h*+=)|&\\h++&|\\|\\h++\\|)",
            // A word processor makes one dash of the two in n--.
            "(?<decrement>(?<![-–—−])[–—](?=\\h*+[;)\\],]))",
            "(?<sign>[" + String.join("", SIGNS.keySet()) + "])",
            "(?<space>[\\p{Zs}&&[^ ]])",
            // Java allows these inside a name.
            "(?<hidden>(?<![\\p{javaJavaIdentifierPart}])\\p{Cf}++)"));

    private final String fileName;
    private final Map<SourceFix, List<Integer>> linesOf = new LinkedHashMap<>();
    private final SourceFile file;

    /** {@code isOneOfSeveral} makes the repairs name the file. */
    public MendedSource(SourceFile typed, boolean isOneOfSeveral) {
        fileName = isOneOfSeveral ? typed.name() : "";
        TextOffsets offsets = new TextOffsets(typed.text());
        Matcher part = PARTS.matcher(typed.text());
        String signs = part.replaceAll(found -> Matcher.quoteReplacement(mend(part, offsets.lineAt(found.start()))));
        String text = LineNumbers.removedFrom(signs);
        if (!text.equals(signs)) {
            note(SourceFix.Kind.LINE_NUMBERS, "", "", 1);
        }
        file = new SourceFile(typed.name(), joined(withoutQuestion(text)));
    }

    private String withoutQuestion(String text) {
        List<Integer> prose = QuestionText.linesIn(text);
        // The question's lines get commented out, so do not report fixes to their characters.
        linesOf.values().forEach(lines -> lines.removeAll(prose));
        linesOf.values().removeIf(List::isEmpty);
        prose.forEach(line -> note(SourceFix.Kind.QUESTION, "", "", line));
        return commentedOut(text, prose);
    }

    private String joined(String text) {
        SourceTokens tokens = new SourceTokens(new SourceFile("", text));
        List<List<Integer>> versions = JoinedSources.otherVersions(tokens);
        versions.forEach(lines -> note(SourceFix.Kind.OTHER_VERSION, "", "", lines.get(0)));
        String one = commentedOut(text, versions.stream().flatMap(List::stream).toList());
        SourceTokens left = versions.isEmpty() ? tokens : new SourceTokens(new SourceFile("", one));
        OptionalInt second = JoinedSources.startOfSecondFile(left);
        second.ifPresent(line -> note(SourceFix.Kind.SECOND_FILE, "", "", line));
        return second.isPresent() ? JoinedSources.asOneFile(one, left) : one;
    }

    private static String commentedOut(String text, List<Integer> numbers) {
        String[] lines = text.split("\n", -1);
        for (int number : numbers) {
            lines[number - 1] =
                    lines[number - 1].strip().startsWith("//") ? lines[number - 1] : "// " + lines[number - 1];
        }
        return String.join("\n", lines);
    }

    public SourceFile file() {
        return file;
    }

    public List<SourceFix> repairs() {
        List<SourceFix> repairs = new ArrayList<>();
        linesOf.forEach((repair, lines) ->
                repairs.add(new SourceFix(repair.kind(), repair.typed(), repair.meant(), lines, fileName)));
        return repairs;
    }

    private String mend(Matcher found, int line) {
        String typed = found.group();
        if (found.group("quoted") != null) {
            String quote = "'‘’".indexOf(typed.charAt(0)) < 0 ? "\"" : "'";
            note(SourceFix.Kind.CURLY_QUOTES, "", "", line);
            return quote + typed.substring(1, typed.length() - 1) + quote;
        }
        if (found.group("split") != null) {
            return note(SourceFix.Kind.SIGN, typed, typed.replaceAll("\\h", ""), line);
        }
        if (found.group("decrement") != null) {
            return note(SourceFix.Kind.SIGN, typed, "--", line);
        }
        if (found.group("sign") != null) {
            return note(SourceFix.Kind.SIGN, typed, SIGNS.getOrDefault(typed, typed), line);
        }
        if (found.group("space") != null) {
            return note(SourceFix.Kind.SPACES, "", " ", line);
        }
        return found.group("hidden") == null ? typed : note(SourceFix.Kind.HIDDEN_CHARACTERS, "", "", line);
    }

    /** Records a fix at this line, and returns the replacement text, {@code meant}. */
    private String note(SourceFix.Kind kind, String typed, String meant, int line) {
        List<Integer> lines = linesOf.computeIfAbsent(
                new SourceFix(kind, typed, meant, List.of(), fileName), key -> new ArrayList<>());
        if (lines.isEmpty() || lines.get(lines.size() - 1) != line) {
            lines.add(line);
        }
        return meant;
    }
}

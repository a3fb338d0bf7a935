package hanoi.source.syntax;

import hanoi.source.Lexemes;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Splits a source into the pieces that an editor would colour. It takes any text, whether or not that compiles. */
public final class SyntaxColouring {
    public enum Kind {
        PLAIN,
        KEYWORD,
        STRING,
        NUMBER,
        COMMENT
    }

    public record Piece(String text, Kind kind) {}

    private static final Pattern COLOURED = Pattern.compile("(?<comment>" + Lexemes.COMMENT + ")|(?<string>"
            + Lexemes.LITERAL + ")|(?<number>\\d[\\w.]*+)|\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+");

    private SyntaxColouring() {}

    /** The pieces of each line. A tab becomes four spaces. They are for hand-outs, so an exercise's hidden cases are left out. */
    public static List<List<Piece>> linesOf(SourceFile file) {
        String text = CaseComment.withHiddenCasesLeftOut(file.text()).replace("\t", "    ");
        List<List<Piece>> lines = new ArrayList<>(List.of(new ArrayList<>()));
        Matcher found = COLOURED.matcher(text);
        int end = 0;
        while (found.find()) {
            Kind kind = kindOf(found);
            if (kind != Kind.PLAIN) {
                add(text.substring(end, found.start()), Kind.PLAIN, lines);
                add(found.group(), kind, lines);
                end = found.end();
            }
        }
        add(text.substring(end).stripTrailing(), Kind.PLAIN, lines);
        return lines;
    }

    private static Kind kindOf(Matcher found) {
        if (found.group("comment") != null) {
            return Kind.COMMENT;
        }
        if (found.group("string") != null) {
            return Kind.STRING;
        }
        if (found.group("number") != null) {
            return Kind.NUMBER;
        }
        return SourceVersion.isKeyword(found.group()) ? Kind.KEYWORD : Kind.PLAIN;
    }

    private static void add(String text, Kind kind, List<List<Piece>> lines) {
        String[] parts = text.split("\n", -1);
        for (int i = 0; i < parts.length; i++) {
            if (i > 0) {
                lines.add(new ArrayList<>());
            }
            if (!parts[i].isEmpty()) {
                lines.get(lines.size() - 1).add(new Piece(parts[i], kind));
            }
        }
    }

    public static String textOf(List<Piece> line) {
        return line.stream().map(Piece::text).collect(Collectors.joining());
    }
}

package hanoi.exercise;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.Lexemes;
import hanoi.source.SourceLine;
import hanoi.source.TextOffsets;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.JavaSource;
import hanoi.text.Spelling;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a comment of ours that is misspelt or misplaced. It would do nothing, and the teacher would not know. */
final class CommentCheck {
    private static final Pattern FIRST_WORD =
            Pattern.compile("/[/*]++(\\h*+)([A-Za-z]++)[\\h:=]*+(.*?)\\h*(?:\\*/)?\\s*");
    private static final Pattern VALUE = Pattern.compile(
            "(?:HIDDEN\\h+)?(?:-?[\\d.]+\\w?\\h*(?:,|$)|[\"'{\\[]|new [A-Z]|(?:null|true|false)\\h*(?:,|$))");

    /** CodeCheck's other comments, the worksheet's, and the notes that editors know. */
    private static final Set<String> OTHER_WORDS = Set.of(
            ("HIDE SHOW EDIT SOLUTION SUB ID SAMPLE ARGS OUT TIMEOUT IGNORECASE IGNORESPACE MAXOUTPUTLEN REQUIRED FORBIDDEN SCORING "
                            + "INTERLEAVE TILE FIXED OR PSEUDO HIDDEN QUESTION ANSWER TODO")
                    .split(" ", -1));

    private final SourceFile source;
    private final List<MethodDeclaration> methods;
    private final TextOffsets offsets;

    CommentCheck(SourceFile source, List<MethodDeclaration> methods) {
        this.source = source;
        this.methods = methods;
        offsets = new TextOffsets(source.text());
    }

    /** Throws a {@link UserError} that names the line. */
    void check() {
        for (MatchResult comment : Lexemes.commentsIn(source.text())) {
            SourceLine line = new SourceLine(source, offsets.lineAt(comment.start()));
            String text = comment.group().strip();
            CaseComment ours = CaseComment.parse(text).orElse(null);
            if (ours == null) {
                Optional<CaseComment.Kind> meant = isInAMethod(line) ? Optional.empty() : meantBy(text);
                if (meant.isPresent()) {
                    throw ModelComment.errorAt(
                            line,
                            text,
                            "looks like a //" + meant.get() + " line. Start it with exactly //" + meant.get()
                                    + " and a space, or use other words");
                }
            } else if (isInAMethod(line)
                    && ours.kind() != CaseComment.Kind.IN
                    && !ours.kind().isForPaper()) {
                throw ModelComment.errorAt(line, text, "is inside a method. Put it above the method");
            } else if (ours.kind().givesCases() && misspellsHidden(ours.text())) {
                throw ModelComment.errorAt(line, text, "looks like a hidden case. Write HIDDEN in capitals");
            }
        }
    }

    private static boolean misspellsHidden(String rest) {
        String[] words = rest.split("\\h+", 2);
        return words.length == 2 && words[0].matches("[A-Z]+|[Hh]idden") && Spelling.isNear(words[0], "HIDDEN");
    }

    boolean isInAMethod(SourceLine line) {
        return methods.stream()
                .anyMatch(method -> JavaSource.lineOf(method.getName()) < line.number()
                        && line.number() < method.getEnd().orElseThrow().line);
    }

    /** Prose may start with such a word too, so what follows must fit, unless the word is written as ours are. */
    private Optional<CaseComment.Kind> meantBy(String comment) {
        Matcher found = FIRST_WORD.matcher(comment);
        if (!found.matches() || OTHER_WORDS.contains(found.group(2))) {
            return Optional.empty();
        }
        String word = found.group(2);
        boolean isInCapitals = word.equals(word.toUpperCase(Locale.ROOT));
        boolean looksLikeOurs = isInCapitals && found.group(1).isEmpty();
        return Stream.of(CaseComment.Kind.values())
                .filter(kind -> !kind.isForPaper())
                .filter(kind -> kind == CaseComment.Kind.IN
                        ? word.equalsIgnoreCase("IN") || word.equals("INPUT")
                        : Spelling.isNear(word, kind.name()))
                .filter(kind -> looksLikeOurs || fits(kind, found.group(3)))
                .findFirst();
    }

    private boolean fits(CaseComment.Kind kind, String rest) {
        return switch (kind) {
            case CALL -> VALUE.matcher(rest).lookingAt();
            case IN -> rest.matches("-?\\d[-\\d\\h.\\\\nt]*");
            case RANGE -> PartReader.RANGE.matcher(rest).matches();
            case POINTS, TOLERANCE -> PartReader.NUMBER.matcher(rest).matches();
            case QUESTION, ANSWER -> false;
            case ORDER -> rest.matches("(?i)any|exact");
            case RULE -> rest.matches("(?i)no.?loops|efficient");
            case CHECK ->
                methods.stream()
                        .anyMatch(method -> method.getNameAsString().equals(rest)
                                && method.getType().asString().equals("boolean"));
        };
    }
}

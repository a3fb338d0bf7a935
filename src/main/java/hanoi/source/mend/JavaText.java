package hanoi.source.mend;

import hanoi.source.Fragment;
import hanoi.source.SourceLine;
import hanoi.source.SourceTokens;
import hanoi.trace.SourceFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells Java from a list of moves or prose, where no file name does. */
public final class JavaText {
    private static final Pattern CODE = Pattern.compile("(?m)\\)\\s*+\\{|\\)\\h*+;\\h*+$");

    /** Such as "(A) 12", once its letters and numbers are masked. */
    private static final Pattern ANSWER_CHOICE = Pattern.compile("\\s*\\(?_[).]\\s*\\S*\\s*$");

    private static final int MOVES_OF_TWO_DISKS = 3;

    private JavaText() {}

    /** Whether it is a source or a fragment from start to end. */
    public static boolean isAllJava(String text) {
        if (!text.contains("{") || OtherLanguage.of(text).isPresent()) {
            return false;
        }
        MendedSource mended = new MendedSource(new SourceFile("", text), false);
        if (comesWithMoves(text, mended)) {
            return false;
        }
        SourceFile file = mended.file();
        SourceTokens tokens = new SourceTokens(file);
        return tokens.isWholeSource()
                || Fragment.of(file, tokens).filter(Fragment::isAllJava).isPresent();
    }

    /** A source with moves around it has been handed in with its output, and those moves are the answer. */
    private static boolean comesWithMoves(String text, MendedSource mended) {
        SourceFile typed = new SourceFile("", text);
        return mended.repairs().stream()
                .filter(repair -> repair.kind() == SourceFix.Kind.QUESTION)
                .flatMap(repair -> repair.lines().stream())
                .map(line -> new SourceLine(typed, line).text().replaceAll("\\b\\w\\b|\\d+", "_"))
                .collect(Collectors.groupingBy(wording -> wording, Collectors.counting()))
                .entrySet()
                .stream()
                .anyMatch(alike -> alike.getValue() >= MOVES_OF_TWO_DISKS
                        && !ANSWER_CHOICE.matcher(alike.getKey()).lookingAt());
    }

    /** Whether there is some code in it, such as a method in the middle of a question. */
    public static boolean hasCode(String text) {
        return CODE.matcher(text).find();
    }
}

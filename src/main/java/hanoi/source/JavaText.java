package hanoi.source;

import hanoi.trace.SourceFile;
import java.util.regex.Pattern;

/** Tells Java from a list of moves or prose, where no file name does. */
public final class JavaText {
    private static final Pattern CODE = Pattern.compile("(?m)\\)\\s*+\\{|\\)\\h*+;\\h*+$");

    private static final int FEWEST_MOVES_OF_THREE_DISKS = 7;

    private JavaText() {}

    /** Whether it is a source or a fragment from start to end. */
    public static boolean isAllJava(String text) {
        if (!text.contains("{") || OtherLanguage.of(text).isPresent()) {
            return false;
        }
        MendedSource mended = new MendedSource(new SourceFile("", text), false);
        if (isMostlyOutput(mended)) {
            return false;
        }
        SourceFile file = mended.file();
        SourceTokens tokens = new SourceTokens(file);
        return tokens.isWholeSource()
                || Fragment.of(file, tokens).filter(Fragment::isAllJava).isPresent();
    }

    /** A source with many other lines around it has been handed in with its output, and those moves are the answer. */
    private static boolean isMostlyOutput(MendedSource mended) {
        return mended.repairs().stream()
                .anyMatch(repair ->
                        repair.kind() == Repair.Kind.QUESTION && repair.lines().size() >= FEWEST_MOVES_OF_THREE_DISKS);
    }

    /** Whether there is some code in it, such as a method in the middle of a question. */
    public static boolean hasCode(String text) {
        return CODE.matcher(text).find();
    }
}

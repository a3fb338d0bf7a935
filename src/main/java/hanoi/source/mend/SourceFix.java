package hanoi.source.mend;

import static java.util.stream.Collectors.joining;

import hanoi.text.Assumption;
import java.util.List;

/**
 * A change that a source needed before it could be compiled.
 *
 * @param typed what the source has
 * @param meant what it is read as
 * @param lines where, in order
 * @param file the file's name, or empty if the program has only one
 */
public record SourceFix(Kind kind, String typed, String meant, List<Integer> lines, String file) implements Assumption {
    private static final int MAX_LINES_NAMED = 4;

    public enum Kind {
        SIGN,
        CURLY_QUOTES,
        SPACES,
        HIDDEN_CHARACTERS,
        LINE_NUMBERS,
        IMPORT,
        QUESTION,
        OTHER_VERSION,
        SECOND_FILE,
        NODE_CLASS,
        GIVEN_CLASS,
        GIVEN_MEMBERS,
        MISSING_SIGN,
        BROKEN_METHOD
    }

    @Override
    public String sentence() {
        return switch (kind) {
            case SIGN -> "\"" + typed + "\" is read as \"" + meant + "\" " + place() + ".";
            case CURLY_QUOTES -> "Curly quotes are read as straight ones " + place() + ".";
            case SPACES -> "Non-breaking spaces are read as plain ones " + place() + ".";
            case HIDDEN_CHARACTERS -> "Invisible characters are left out " + place() + ".";
            case LINE_NUMBERS -> "The pasted line numbers are left out" + (file.isEmpty() ? "" : " of " + file) + ".";
            case IMPORT -> typed + " is imported from java.util, since it is used " + place() + ".";
            case QUESTION -> "The text " + place() + " is not Java, and is left out.";
            case OTHER_VERSION -> "There are two versions of the same code. What starts " + place() + " is left out.";
            case SECOND_FILE -> "A second file starts " + place() + ". The two are read as one.";
            case GIVEN_CLASS -> "It has no class " + typed + ", so the one that was handed out is added.";
            case GIVEN_MEMBERS -> "It is only methods, so they are put into the class that was handed out.";
            case MISSING_SIGN -> "A missing \"" + meant + "\" is added " + place() + ".";
            case BROKEN_METHOD -> typed + " does not compile " + place() + ", and is left out.";
            case NODE_CLASS -> "It has no class " + typed + ", so the usual one is added, with " + meant + ".";
        };
    }

    /** What keeps the source from compiling, such as {@code curly quotes at line 3}. */
    public String cause() {
        return switch (kind) {
            case SIGN -> "\"" + typed + "\" " + place();
            case CURLY_QUOTES -> "curly quotes " + place();
            case SPACES -> "non-breaking spaces " + place();
            case HIDDEN_CHARACTERS -> "invisible characters " + place();
            case LINE_NUMBERS -> "pasted line numbers";
            case IMPORT -> "no import for " + typed + " " + place();
            case QUESTION -> "text that is not Java " + place();
            case OTHER_VERSION -> "a second version " + place();
            case SECOND_FILE -> "an import after its code " + place();
            case NODE_CLASS, GIVEN_CLASS -> "no class " + typed;
            case GIVEN_MEMBERS -> "no class around it";
            case MISSING_SIGN -> "no \"" + meant + "\" " + place();
            case BROKEN_METHOD -> "an error in " + typed + " " + place();
        };
    }

    /** Whether the source is to blame. An answer rightly lacks a class that a teacher or an online judge supplies. */
    public boolean isOfAMistake() {
        return kind != Kind.NODE_CLASS && kind != Kind.GIVEN_CLASS && kind != Kind.GIVEN_MEMBERS;
    }

    /** Whether the editor can make this repair in the text itself. */
    public boolean changesTheText() {
        return kind != Kind.IMPORT && kind != Kind.NODE_CLASS;
    }

    /** For marking, where a repair does not hide that the program failed to compile. */
    public static List<String> concernsAbout(List<SourceFix> all) {
        List<SourceFix> repairs = all.stream().filter(SourceFix::isOfAMistake).toList();
        return repairs.isEmpty()
                ? List.of()
                : List.of("It does not compile as it was handed in: it has "
                        + repairs.stream().map(SourceFix::cause).collect(joining("; "))
                        + ". The mended program was marked.");
    }

    private String place() {
        String numbers =
                lines.stream().limit(MAX_LINES_NAMED).map(String::valueOf).collect(joining(", "));
        return (lines.size() == 1 ? "at line " : "at lines ")
                + numbers
                + (lines.size() > MAX_LINES_NAMED ? " and " + (lines.size() - MAX_LINES_NAMED) + " more" : "")
                + (file.isEmpty() ? "" : " of " + file);
    }
}

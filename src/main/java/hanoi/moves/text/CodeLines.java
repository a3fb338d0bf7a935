package hanoi.moves.text;

import java.util.regex.Pattern;

/** Recognises lines of stack traces, source code and shell prompts, so that their words and numbers are not read as moves. */
final class CodeLines {
    private static final Pattern STACK_TRACE =
            Pattern.compile("\\s*+(at [\\w$./<>]++ ?\\(|File \"|Exception in|Traceback |Caused by:).*");
    private static final Pattern CODE =
            Pattern.compile("System\\.out|\\bprint(f|ln)?\\(|\\b(void|def) \\w++\\(|[(,] ?[a-z]++ ?- ?1[,)]");

    /** Such as {@code C:\\Lab>java Hanoi} or {@code ann@pc:~/a$ java Hanoi}. */
    private static final Pattern SHELL_PROMPT = Pattern.compile(
            "\\s*+((PS )?[A-Za-z]:\\\\[^>]*+>|(\\(\\w++\\) )?\\[?[\\w.-]++@[\\w.-]++[^$%#]*+[$%#]|[$%] java).*");

    private CodeLines() {}

    static boolean is(String line) {
        // Every prompt has one of these, and looking for them is much faster than the pattern.
        boolean mayBePrompt = line.contains(":\\") || line.indexOf('@') >= 0 || line.contains(" java");
        if (mayBePrompt && line.length() < 500 && SHELL_PROMPT.matcher(line).matches()) {
            return true;
        }
        boolean hasSigns = line.indexOf('(') >= 0
                || line.indexOf(':') >= 0
                || line.indexOf('"') >= 0
                || line.contains("Exception");
        return hasSigns
                && line.length() < 500
                && (STACK_TRACE.matcher(line).matches()
                        || (line.indexOf('(') >= 0 && CODE.matcher(line).find()));
    }
}

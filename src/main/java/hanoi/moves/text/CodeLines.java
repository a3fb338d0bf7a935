package hanoi.moves.text;

import java.util.regex.Pattern;

/** Recognises lines of stack traces and source code, so that their words and numbers are not read as moves. */
final class CodeLines {
    private static final Pattern STACK_TRACE =
            Pattern.compile("\\s*+(at [\\w$./<>]++ ?\\(|File \"|Exception in|Traceback |Caused by:).*");
    private static final Pattern CODE =
            Pattern.compile("System\\.out|\\bprint(f|ln)?\\(|\\b(void|def) \\w++\\(|[(,] ?[a-z]++ ?- ?1[,)]");

    private CodeLines() {}

    static boolean is(String line) {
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

package hanoi.source.mend;

import hanoi.source.Lexemes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the lines of a question that were pasted around some code. It looks only outside all braces, and takes a line for code if it may be. */
public final class QuestionText {
    private static final String TYPE = "[\\w.]++(<.*>)?(\\[\\h*+])*+";

    private static final Pattern STARTS_AS_JAVA = Pattern.compile(String.join(
            "|",
            "[{}@<]",
            "(import|package)\\h++(static\\h++|module\\h++)?\\w++\\h*+[.;]",
            "(public|private|protected|static|final|abstract|sealed|non-sealed|synchronized|strictfp|void|else|try|finally|throws|extends|implements)\\b",
            "(class|interface|enum|record)\\h++\\w++\\h*+($|[{(<]|extends|implements|permits)",
            "(if|for|while|switch|catch)\\h*+\\(|do\\h*+($|\\{)",
            TYPE + "\\h++\\w++\\h*+([=\\[]|\\(\\h*+($|\\)|" + TYPE + "[\\h.]++\\w))",
            "(int|long|double|boolean|char|String|" + "\\w++<.*>)(\\[])*+$",
            "[\\w.\\[\\]]++(\\(|\\h*+([-+*/]?=|\\+\\+|--))"));

    /** Three words in a row, or the label of an answer, such as {@code (A)} or {@code 2.} */
    private static final Pattern WORDS = Pattern.compile("^\\(?[A-Za-z\\d]{1,3}[).]\\h|^(\\p{L}++,?\\h++){3}\\p{L}");

    /** Such as {@code f(7) = ?} or {@code f(7) gives what?} */
    private static final Pattern SENTENCE_ABOUT_A_CALL =
            Pattern.compile("\\w++\\([^()]*+\\)\\h*+(=.*|\\h(?!throws)\\p{L}.*|[?.])");

    private static final Pattern DECLARATION =
            Pattern.compile("\\)(\\s*+throws[\\w\\s,.]++)?\\s*+\\{|\\b(class|interface|enum) \\w[^;{}]*+\\{");

    private static final Pattern CALL = Pattern.compile("(?<![\\w.])\\w++\\((?:[^()]|\\([^()]*+\\))*+\\)");

    private QuestionText() {}

    /** The lines, from 1, that are no code. None if the text has no method and no class. */
    static List<Integer> linesIn(String text) {
        String code = Lexemes.blanked(text);
        List<Integer> found = new ArrayList<>();
        List<String> lines = code.lines().map(String::strip).toList();
        int depth = 0;
        boolean isInAStatement = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            long opened = line.chars().filter(c -> c == '{').count()
                    - line.chars().filter(c -> c == '}').count();
            if (depth == 0
                    && !isInAStatement
                    && opened == 0
                    && !line.isEmpty()
                    && isProse(line)
                    && !opensABlock(lines, i + 1)) {
                found.add(i + 1);
            } else if (!line.isEmpty()) {
                depth = (int) Math.max(0, depth + opened);
                isInAStatement = ";{}".indexOf(line.charAt(line.length() - 1)) < 0;
            }
        }
        return found.isEmpty()
                        || !DECLARATION.matcher(code).find()
                        || OtherLanguage.of(text).isPresent()
                ? List.of()
                : found;
    }

    /** What looks like a call in a line of a question. */
    public static List<String> callsIn(String line) {
        return CALL.matcher(line.replaceAll("[“”]", "\""))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static boolean isProse(String line) {
        boolean startsAsJava = STARTS_AS_JAVA.matcher(line).lookingAt();
        if (line.endsWith(";") || line.endsWith("}")) {
            return !startsAsJava && WORDS.matcher(line).find();
        }
        return !startsAsJava || SENTENCE_ABOUT_A_CALL.matcher(line).matches();
    }

    /** Whether the next non-empty line starts with a brace. The line before a brace is a header, even if it has a mistake in it. */
    private static boolean opensABlock(List<String> lines, int from) {
        return lines.stream()
                .skip(from)
                .filter(line -> !line.isEmpty())
                .findFirst()
                .orElse("")
                .startsWith("{");
    }
}

package hanoi.source.mend;

import hanoi.source.Lexemes;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Languages that people paste by mistake. Each is recognised by a pattern that Java has only in comments and strings. */
public enum OtherLanguage {
    PSEUDOCODE(
            "pseudocode",
            "(?mi)^\\h*+(\\d++\\h++)?(end\\h?(if|function|procedure|subroutine|while|for|loop|method|sub)\\b\\h*+$|(\\w++\\h++)?[a-z]\\w++\\h*+←.*[-+*(])"
                    + "|(?-i:^\\h*+(\\d++\\h++)?(PROCEDURE|FUNCTION|SUBROUTINE)\\h++\\w++\\h*+\\()"),
    PYTHON("Python", "(?m)^\\h*+(\\d++\\h++)?def \\w++\\h*+\\(.*\\).*:"),
    C_SHARP("C#", "(?m)^\\h*+using System\\b|\\bConsole\\.Write(Line)?\\h*+\\("),
    C(
            "C or C++",
            "(?m)^\\h*+(#\\h*+include\\b|using namespace\\b|public:)|\\b(std::\\w|cout\\h*+<<|vector<)|(?<![\\w.])(?<!void )(printf|scanf)\\h*+\\(|\\w->(next|left|right)\\b"),
    JAVASCRIPT(
            "JavaScript",
            "(?m)^\\h*+function\\h++\\w++\\h*+\\(|\\bconsole\\.log\\h*+\\(|^\\h*+(const|let)\\h++\\w++\\h*+=|=\\h*+function\\h*+\\(");

    private static final int LENGTH_CHECKED = 20_000;

    /** Matches text that only Java has. A program with it counts as Java, even if it has a slip from another language. */
    private static final Pattern ONLY_JAVA = Pattern.compile("System\\.out\\.|\\bimport java\\.|\\bvoid main\\(String");

    private final String title;
    private final Pattern sign;

    OtherLanguage(String title, String sign) {
        this.title = title;
        this.sign = Pattern.compile(sign);
    }

    /** Ask only about a text that has failed as Java. */
    public static Optional<OtherLanguage> of(String text) {
        String code = Lexemes.blanked(text.substring(0, Math.min(text.length(), LENGTH_CHECKED)));
        if (ONLY_JAVA.matcher(code).find()) {
            return Optional.empty();
        }
        return Stream.of(values())
                .filter(language -> language.sign.matcher(code).find())
                .findFirst();
    }

    /** The error message for this language. Like a compiler's message, it has no full stop. */
    public String message() {
        return "this looks like " + title + ", and Hanoi runs only Java. Write it as a Java method";
    }
}

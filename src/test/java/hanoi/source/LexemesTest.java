package hanoi.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.MatchResult;
import org.junit.jupiter.api.Test;

class LexemesTest {
    private static final String LINE = "f(\"// no\", '\"'); /* a */ g(); // b \"c\"";

    @Test
    void slashesInAStringAreNoComment() {
        assertThat(Lexemes.commentsIn(LINE)).map(MatchResult::group).containsExactly("/* a */", "// b \"c\"");
    }

    @Test
    void blankingAndMaskingKeepEveryPosition() {
        assertThat(Lexemes.blanked(LINE)).hasSameSizeAs(LINE).isEqualToIgnoringWhitespace("f(,);g();");
        assertThat(Lexemes.masked(LINE))
                .hasSameSizeAs(LINE)
                .isEqualToIgnoringWhitespace("f(" + "\"".repeat(7) + ",\"\"\");g();");
        assertThat(Lexemes.blanked("/* a\nb */x")).isEqualTo("    \n    x");
    }
}

package hanoi.source.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class LineWrapperTest {
    @Test
    void linesAreBrokenBetweenTokensAndKeepTheirNumbers() {
        LineWrapper reflow = new LineWrapper(
                List.of(
                        "  // Moves d disks, with via as the spare.",
                        "  void hanoi(int d, char from, char to) {",
                        "    return; // base case: no move to make",
                        "    System.out.println(\"Move a disk to \" + to);",
                        "    theLongestNameThatAnyStudentEverGaveAMethod();",
                        "  }"),
                30);
        assertThat(reflow.rows())
                .containsExactly(
                        " // Moves d disks, with via as",
                        " // the spare.",
                        " void hanoi(int d, char from,",
                        "         char to) {",
                        "  return;",
                        "  System.out.println(",
                        "      \"Move a disk to \" + to);",
                        "  theLongestNameThatAnyStudentEverGaveAMethod();",
                        " }");
        assertThat(IntStream.rangeClosed(1, 9).map(reflow::lineOf)).containsExactly(1, 1, 2, 2, 3, 4, 4, 5, 6);
        assertThat(IntStream.rangeClosed(1, 6).filter(reflow::hasLostComment)).containsExactly(3);
        assertThat(List.of(reflow.firstRowOf(4), reflow.lastRowOf(4))).containsExactly(6, 7);
    }

    @Property(seed = "3", tries = 500)
    void noCodeIsLostAtAnyWidthAndNoCommentInAWidePane(
            @ForAll @Chars({'a', ' ', '\t', '/', '*', '"', '\'', '(', '\\'}) @StringLength(max = 120) String line,
            @ForAll @IntRange(min = 1, max = 80) int columns) {
        String shown =
                String.join("", new LineWrapper(List.of(line), columns).rows()).replaceAll("[\\s/]", "");
        assertThat(line.replaceAll("[\\s/]", "")).startsWith(shown);
        assertThat(shown)
                .startsWith((columns < LineWrapper.NARROW ? LineWrapper.withoutComment(line) : line)
                        .replaceAll("[\\s/]", ""));
    }

    @Test
    void indentsAreHalvedOnlyWhereThatKeepsALineWhole() {
        String line = " ".repeat(8) + "x + ".repeat(16) + "1;";
        assertThat(new LineWrapper(List.of("    f();", line), 72).rows()).containsExactly("  f();", line.substring(4));
        assertThat(new LineWrapper(List.of("    f();", line), 74).rows()).containsExactly("    f();", line);
        assertThat(new LineWrapper(List.of("    f();", line), 60).rows())
                .startsWith("    f();")
                .hasSize(3);
    }

    @Property(seed = "4", tries = 500)
    void inAPictureNothingSticksOutAndEachRowKnowsItsPlaceInTheLine(
            @ForAll @Chars({'a', ' ', '/', '*', '"', ',', '('}) @StringLength(max = 300) String line,
            @ForAll @IntRange(min = 20, max = 90) int columns) {
        for (LineWrapper.Row row :
                LineWrapper.forPicture(List.of(line), columns).rowsOf(1)) {
            assertThat(row.text().stripTrailing().length()).isLessThanOrEqualTo(columns);
            assertThat(line.substring(row.start()))
                    .startsWith(row.text()
                            .substring(Math.min(row.margin(), row.text().length())));
        }
    }
}

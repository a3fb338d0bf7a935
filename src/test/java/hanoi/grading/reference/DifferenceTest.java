package hanoi.grading.reference;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.exercise.ExerciseSpec;
import hanoi.trace.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferenceTest {
    @Test
    void twoLongValuesAreShownWhereTheyPart() {
        String start = "7, ".repeat(200);

        assertThat(Difference.inValue("returns", start + "1]", start + "2]").inWords())
                .matches("returns …(7, ){7,20}2], but it should be …(7, ){7,20}1]");
        assertThat(Difference.inValue("leaves a as", "[1, 2]", "[1, 3]").inWords())
                .isEqualTo("leaves a as [1, 3], but it should be [1, 2]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        a b c @ a x c @ prints "x" as line 2, but it should be "b"
        a b @ a @ prints nothing as line 2, but it should be "b"
        a @ a b @ prints "b" as line 2, but it should be nothing
        """)
    void outputIsComparedByItsFirstWrongLine(String expected, String got, String words) {
        assertThat(Difference.inOutput(expected.replace(' ', '\n'), got.replace(' ', '\n'))
                        .inWords())
                .isEqualTo(words);
    }

    @Test
    void callsThatDifferOnlyInTheirSpellingAreOneCase() {
        assertThat(
                        stated(
                                "//CALL new int[] {1, 2}, \"a b\"\n//CALL {1,2},\"a b\"\n//CALL {1,2},\"ab\"\nvoid f(int[] a, String s) {}"))
                .containsExactly("new int[] {1, 2}, \"a b\"", "{1,2},\"ab\"");
    }

    @Test
    void aRangeGivesBothItsEndsAndFourValuesBetween() {
        assertThat(stated("//CALL 1, 2\n//RANGE b 5..3000000000\nvoid f(int a, long b) {}"))
                .hasSize(7)
                .startsWith("1, 2", "1, 5", "1, 3000000000L")
                .doesNotHaveDuplicates();
    }

    private static List<String> stated(String members) {
        ExerciseSpec spec = ExerciseSpec.of(List.of(new SourceFile("A.java", "class A {\n" + members + " }")), false);
        return CaseCalls.stated(spec.parts().get(0)).stream()
                .map(each -> each.call().arguments())
                .toList();
    }
}

package hanoi.grading.reference;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.exercise.ExerciseSpec;
import hanoi.trace.SourceFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferenceTest {
    @Test
    void twoLongValuesAreShownWhereTheyPart() {
        String start = "7, ".repeat(200);

        assertThat(new Difference.InValue("returns", start + "1]", start + "2]").inWords())
                .matches("returns …(7, ){7,20}2], but it should be …(7, ){7,20}1]");
        assertThat(new Difference.InValue("leaves a as", "[1, 2]", "[1, 3]").inWords())
                .isEqualTo("leaves a as [1, 3], but it should be [1, 2]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        a b c @ a x c @ prints "x" as line 2, but it should be "b"
        a b @ a @ prints nothing as line 2, but it should be "b"
        0.3 @ 0.30000000000000004 b @ prints "b" as line 2, but it should be nothing
        """)
    void outputIsComparedByItsFirstWrongLine(String expected, String got, String words) {
        assertThat(new Difference.InOutput(expected.replace(' ', '\n'), got.replace(' ', '\n')).inWords())
                .isEqualTo(words);
    }

    @Test
    void callsThatDifferOnlyInTheirSpellingAreOneCase() {
        assertThat(call("new int[] {1, 2}, \"a b\"").key())
                .isEqualTo(call("{1,2},\"a b\"").key())
                .isNotEqualTo(call("{1,2},\"ab\"").key());
    }

    @Test
    void aRangeGivesBothItsEndsAndFourValuesBetween() {
        ExerciseSpec spec = ExerciseSpec.of(new SourceFile(
                "A.java", "class A {\n//CALL 1, 2\n//RANGE b 5..3000000000\nvoid f(int a, long b) {} }"));

        assertThat(CaseInputs.listedIn(spec, false))
                .map(CaseInput::text)
                .hasSize(7)
                .startsWith("1, 2", "1, 5", "1, 3000000000L")
                .doesNotHaveDuplicates();
    }

    private static CaseInput call(String arguments) {
        return new CaseInput(arguments, true, false, true);
    }
}

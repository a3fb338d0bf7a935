package hanoi.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExerciseSpecTest {
    private static final SourceFile MODEL = new SourceFile("Gcd.java", """
            class Gcd {
                String note = "//CALL 9, 9";
                // The greatest common divisor.
                //CALL 4, 2
                //CALL HIDDEN 7, 5
                //RANGE b 1 .. 20
                //IN 3\\n4
                //CALLED by nobody
                int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }
            }
            """);

    @Test
    void theCommentsGiveTheTaskTheMethodAndTheCases() {
        ExerciseSpec spec = ExerciseSpec.of(MODEL);

        assertThat(spec.task()).isEqualTo("The greatest common divisor.");
        assertThat(spec.method().orElseThrow().name()).isEqualTo("gcd");
        assertThat(spec.calls())
                .containsExactly(new ExerciseSpec.Line("4, 2", false), new ExerciseSpec.Line("7, 5", true));
        assertThat(spec.inputs()).containsExactly(new ExerciseSpec.Line("3\n4", false));
        assertThat(spec.ranges()).containsExactly(new ExerciseSpec.Range(1, 1, 20));
    }

    @ParameterizedTest
    @ValueSource(strings = {"//RANGE c 1..20", "//RANGE b 5..4", "//RANGE b", "//RANGE HIDDEN b 1..2"})
    void aRangeThatMakesNoSenseIsQuoted(String comment) {
        SourceFile model = new SourceFile("Gcd.java", MODEL.text().replace("//RANGE b 1 .. 20", comment));

        assertThatThrownBy(() -> ExerciseSpec.of(model))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith('"' + comment + '"');
    }

    @Test
    void theStarterHasNeitherTheSolutionNorAHiddenCase() {
        assertThat(StarterCode.of(MODEL))
                .contains("//CALL 4, 2", "return 0; " + StarterCode.PLACE_TO_WRITE)
                .doesNotContain("7, 5", "a % b");
    }
}

package hanoi.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.source.syntax.CaseCall;
import hanoi.source.syntax.CaseComment;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

    private static ExerciseSpec specOf(String text) {
        return ExerciseSpec.of(
                List.of(new SourceFile("M.java", text)), text.contains("main(") || text.contains("//IN"));
    }

    @Test
    void theCommentsGiveTheTaskTheMethodAndTheCases() {
        List<ExercisePart> parts = specOf(MODEL.text()).parts();

        assertThat(parts).map(ExercisePart::name).containsExactly("gcd", "main");
        assertThat(parts.get(0).task()).startsWith("The greatest common divisor.");
        assertThat(parts.get(0).cases())
                .map(each -> each.call().arguments() + " " + each.hidden())
                .containsExactly("4, 2 false", "7, 5 true");
        assertThat(parts.get(0).ranges()).containsExactly(new ExercisePart.Range(1, 1, 20));
        assertThat(parts.get(1).cases()).map(each -> each.call().arguments()).containsExactly("3\n4");
    }

    @Test
    void eachMethodHasItsOwnRulesAndAToleranceBeforeTheClassHoldsForAll() {
        List<ExercisePart> parts = specOf("""
        //TOLERANCE 1e-3
        class M {
            // Return them in any
            // order.
            //POINTS 2.5
            //CALL 1
            int[] f(int n) { return null; }
            //POINTS 4
            //RULE no-loops
            //RULE efficient
            //ORDER exact
            //TOLERANCE .5
            //CHECK isFine
            //CALL new M().g()
            double g() { return 0; }
            boolean isFine(double result) { return true; }
            //POINTS 1
            //CALL 3
            int h(int n) { return n; }
        }""").parts();

        assertThat(parts)
                .map(ExercisePart::rules)
                .containsExactly(
                        new Rules(OptionalDouble.of(2.5), OptionalDouble.of(0.001), Rules.Order.ANY, "", Set.of()),
                        new Rules(
                                OptionalDouble.of(4),
                                OptionalDouble.of(0.5),
                                Rules.Order.EXACT,
                                "isFine",
                                Set.of(Rules.Rule.values())),
                        new Rules(
                                OptionalDouble.of(1), OptionalDouble.of(0.001), Rules.Order.NOT_STATED, "", Set.of()));
        assertThat(parts.get(1).cases().get(0).call()).isEqualTo(new CaseCall("new M()", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "//CAL 4",
                "// CALL 4",
                "//call 4",
                "//Call \"a\"",
                "//CALL: 4",
                "//CALL4",
                "/* CALL 4 */",
                "//CALL HIDEN 4",
                "//CALL hidden 4",
                "//POINT 3",
                "//points 3",
                "//POINTS three",
                "//POINTS 0",
                "//TOLERENCE 0.1",
                "//TOLERANCE -1",
                "//ORDER some",
                "// order any",
                "//RULE noloop",
                "//RULES efficient",
                "//CHECK nothing",
                "//CHECK f",
                "//INPUT 3",
                "// IN 3"
            })
    void aMisspeltCommentIsAnErrorWithItsLine(String comment) {
        assertThatThrownBy(() -> specOf("class M {\n//CALL 1\n" + comment + "\nint f(int n) { return n; } }"))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith('"' + comment + "\" at line 3 of M.java ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// Call it with 4.",
                "// In 3 steps, it ends.",
                "// all 4 are needed",
                "// check the base case",
                "// Order matters.",
                "//TODO",
                "//HIDE",
                "//QUESTION [2] Why?",
                "//EDIT return 0;",
                "// points to the next"
            })
    void proseAndOtherProgramsCommentsAreLeftAlone(String comment) {
        assertThat(specOf("class M {\n//CALL 1\n" + comment + "\nint f(int n) { return n; } }")
                        .parts())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        //CALL 1|int f(int n) {|//CALL 2|return n; }                      @ line 4 of M.java is inside a method
        //CALL 1|int f(int n) { return n; }|//RULE no-loops|void g() {}   @ line 4 of M.java stands above g
        //POINTS 1|//POINTS 2|//CALL 1|int f(int n) { return n; }         @ line 3 of M.java is the second //POINTS
        //POINTS 1|//CALL 1|void f(int n) {}|//CALL 2|void g(int n) {}    @ The cases of g, at line 5, have no //POINTS
        int f(int n) { return n; }                                        @ It has no cases
        """)
    void aMisplacedCommentIsAnErrorWithItsLine(String members, String words) {
        assertThatThrownBy(() -> specOf("class M {\n" + members.replace('|', '\n') + "\n}"))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(words);
    }

    @Test
    void anInputHasTheEscapesOfAJavaString() {
        assertThat(CaseComment.parse("//IN a\\tb\\n\\\"c\\\" \\\\n \\" + "u00e9 C:\\dos")
                        .orElseThrow()
                        .input())
                .isEqualTo("a\tb\n\"c\" \\n é C:\\dos");
    }

    @ParameterizedTest
    @ValueSource(strings = {"//RANGE c 1..20", "//RANGE b 5..4", "//RANGE b", "//RANGE HIDDEN b 1..2"})
    void aRangeThatMakesNoSenseIsQuoted(String comment) {
        SourceFile model = new SourceFile("Gcd.java", MODEL.text().replace("//RANGE b 1 .. 20", comment));

        assertThatThrownBy(() -> specOf(model.text()))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith('"' + comment + '"');
    }
}

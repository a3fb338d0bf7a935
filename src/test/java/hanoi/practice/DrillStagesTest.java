package hanoi.practice;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.table.Column;
import hanoi.table.DryRun;
import hanoi.trace.Trace;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The drill takes any true stage of the working, and no false one. */
class DrillStagesTest {
    private static Drill drillOf(Example example, String call) {
        Trace trace = Subject.open(example.submission(), RunOptions.DEFAULT.withCall(call))
                .run()
                .trace();
        return new Drill(trace, DryRun.Kind.WORKING);
    }

    /** In the second row, since the first is done for the student. */
    private static boolean accepts(Drill drill, String heading, String typed) {
        int column = drill.columns().stream().map(Column::name).toList().indexOf(heading);
        drill.type(1, column, typed);
        drill.leave(1);
        return !drill.isMarkedWrong(1, column);
    }

    private static String oneOf(Random random, String... forms) {
        return forms[random.nextInt(forms.length)];
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyMixOfStagesIsRightAndOneThatIsOffIsWrong(int seed) {
        Random random = new Random(seed);
        int n = 100 + random.nextInt(9000);
        int rest = String.valueOf(n / 10).chars().map(digit -> digit - '0').sum();
        Drill drill = drillOf(Example.SUM_OF_DIGITS, "sumOfDigits(" + n + "5)");
        for (int i = 0; i < 40; i++) {
            String last = oneOf(random, "n % 10", n + " % 10", n + "%10", "" + n % 10, "(" + n % 10 + ")");
            String call = oneOf(
                    random,
                    "sumOfDigits(n / 10)",
                    "sumOfDigits(" + n + "/10)",
                    "sumOfDigits(" + n / 10 + ")",
                    "" + rest);
            String stage = random.nextBoolean() ? last + " + " + call : call + "+" + last;
            String heading = oneOf(random, "expression", "substituted");
            assertThat(accepts(drill, heading, stage)).as(stage).isTrue();
            assertThat(accepts(drill, heading, stage + " = " + (rest + n % 10)))
                    .as(stage)
                    .isTrue();
            assertThat(accepts(drill, heading, stage + " + " + (1 + random.nextInt(9))))
                    .as(stage)
                    .isFalse();
            assertThat(accepts(drill, heading, stage + " = " + (rest + n % 10 + 1)))
                    .as(stage)
                    .isFalse();
            assertThat(accepts(drill, heading, last + " + sumOfDigits(" + (n / 10 + 1) + ")"))
                    .as(stage)
                    .isFalse();

            String test = oneOf(random, "n", "" + n)
                    + oneOf(random, "<10", " < 10")
                    + oneOf(random, " ", " is ", " = ", ": ");
            assertThat(accepts(drill, "tests", test + "false")).as(test).isTrue();
            assertThat(accepts(drill, "tests", test + "true")).as(test).isFalse();
            assertThat(accepts(drill, "tests", (n + 1) + " < 10 is false")).isFalse();
            assertThat(accepts(drill, "tests", n + " > 10 is false")).isFalse();
        }
    }

    @Test
    void stringsAndArraysAreWorkedOutToo() {
        Drill reverse = drillOf(Example.REVERSE, "reverse(\"stop\")");
        assertThat(accepts(reverse, "expression", "reverse(s.substring(1)) + s.charAt(0)"))
                .isTrue();
        assertThat(accepts(reverse, "expression", "reverse(“op”) + ‘t’")).isTrue();
        assertThat(accepts(reverse, "expression", "'t' + reverse(\"op\")")).isFalse();
        Drill sum = drillOf(Example.ARRAY_SUM, "sum({4, 5, 6}, 0)");
        assertThat(accepts(sum, "expression", "a[1] + sum(a, 2)")).isTrue();
        assertThat(accepts(sum, "expression", "5 + sum([4,5,6], 2)")).isTrue();
        assertThat(accepts(sum, "expression", "a[0] + sum(a, 2)")).isFalse();
    }
}

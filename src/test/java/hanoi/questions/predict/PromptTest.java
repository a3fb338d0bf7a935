package hanoi.questions.predict;

import static hanoi.Fixtures.big;
import static hanoi.Fixtures.run;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromptTest {
    private static Prompt at(Run run, int step, Prompt.Topic about) {
        return Prompt.at(run, run.trace().stepAt(big(step))).stream()
                .filter(prompt -> prompt.topic() == about)
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1  | NEXT_CALL | 2 a 'B' C     | ",
                "1  | NEXT_CALL | 2 A C B       | exchanged to and via",
                "1  | NEXT_CALL | 2 B A C       | exchanged from and to",
                "1  | NEXT_CALL | 3 A B C       | caller's own d",
                "19 | NEXT_CALL | 2 B C A       | ",
                "19 | NEXT_CALL | -1 B C A      | share one d",
                "19 | NEXT_CALL | 0 B C A       | share one d",
                "19 | NEXT_CALL | 7 B C A       | ?",
                "9  | MOVE      | 2 A B         | ",
                "9  | MOVE      | 0 A B         | share one d",
                "9  | MOVE      | 2 A C         | exchanged to and via",
                "5  | RESUME    | #3 25         | ",
                "5  | RESUME    | 1 25          | end several calls",
                "5  | RESUME    | main 51       | end several calls",
                "5  | RESUME    | 3 24          | goes on after it",
                "5  | RESUME    | 3 20          | does not start again",
                "5  | RESUME    | 4 25          | just ended"
            })
    void anAnswerIsRightOrIsToldWhatItMixedUp(int step, Prompt.Topic about, String answer, String mixUp) {
        Prompt prompt = at(run(3), step, about);
        List<String> typed = List.of(answer.split(" ", -1));
        assertThat(prompt.accepts(typed)).isEqualTo(mixUp == null);
        assertThat(prompt.misconceptionIn(typed).orElse("?")).contains(mixUp == null ? "?" : mixUp);
    }

    @Test
    void anArrayThatIsPassedOnCanBeGivenByTheCallersNameForIt() {
        Run run = Recordings.of("""
                        //CALL {1, 2}, {3}, 1
                        void swap(int[] a, int[] b, int n) {
                          if (n > 0) swap(b, a, n - 1);
                        }
                        """).run();
        Prompt prompt = at(run, 1, Prompt.Topic.NEXT_CALL);
        assertThat(prompt.wrongBlanks(List.of("b", " a", "0"))).isEmpty();
        assertThat(prompt.wrongBlanks(List.of("[3]", "[1, 2]", "0"))).isEmpty();
        assertThat(prompt.wrongBlanks(List.of("a", "b", "n"))).containsExactly(0, 1, 2);
    }

    @Test
    void aWholeDoubleNeedsNoPointAndThePenGoesByItsName() {
        Run run = Recordings.of("""
                        //CALL new DrawingPanel(9, 9).getGraphics(), 8
                        void half(Graphics g, double x) {
                          if (x > 1) half(g, x / 2);
                        }
                        """).run();
        Prompt prompt = at(run, 1, Prompt.Topic.NEXT_CALL);
        assertThat(prompt.wrongBlanks(List.of("g", "4"))).isEmpty();
        assertThat(prompt.wrongBlanks(List.of("x", "40"))).containsExactly(0, 1);
    }

    @Test
    void anyRecursionIsAskedWhatItReturns() {
        Prompt prompt = at(
                Subject.open(Example.FACTORIAL.submission(), RunOptions.DEFAULT).run(), 9, Prompt.Topic.RESULT);
        assertThat(prompt.question().text()).isEqualTo("What does call 3, factorial(3), return?");
        assertThat(prompt.accepts(List.of(" 6 "))).isTrue();
        assertThat(prompt.misconceptionIn(List.of("2")).orElseThrow()).startsWith("That is what call 4 returned.");
    }

    @Test
    void everyWrongAnswerIsToldWhy() {
        Run run = Recordings.of(Example.FIBONACCI).run();
        Prompt result =
                Prompt.onWorking(run, run.trace().stepAt(BigInteger.valueOf(8))).get(0);
        assertThat(result.whyWrong(List.of("0")))
                .isEqualTo(
                        "That is what call 6 returned. This call still has to do something with it. fib(2) = fib(1) + fib(0) = 1 + 0.");
        Prompt call = Prompt.at(run, run.trace().stepAt(BigInteger.valueOf(3))).get(0);
        assertThat(call.whyWrong(List.of("4")))
                .isEqualTo(
                        "That would be fib(4), which was call 2. fib(3) runs line 8, “int last = fib(n - 1);”, where n is 3.");
    }
}

package hanoi.grading.selfcheck;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.exercise.TaskFile;
import hanoi.grading.Report;
import hanoi.progress.Activity;
import hanoi.progress.PathStep;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExampleTaskTest {
    static Stream<PathStep> mendings() {
        return PathStep.ALL.stream().filter(step -> step.activity() == Activity.MEND);
    }

    private static Report tested(String text) {
        return SelfCheck.ofCases(Submission.of(SubmittedFile.ofText("Task.java", text)), RunOptions.DEFAULT)
                .orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("mendings")
    void everyBugFailsACaseAndTheFileStillKnowsItsExample(PathStep step) {
        String text = ExampleTask.toMend(step.example(), 0);
        assertThat(tested(text).firstFailure()).isPresent();
        assertThat(ExampleTask.of(text)).contains(step.example());
        assertThat(ExampleTask.isToMend(text)).isTrue();
    }

    @Test
    void aLaterRoundHasAnotherBugOrOtherCases() {
        assertThat(ExampleTask.toMend(Example.FACTORIAL, 1)).isNotEqualTo(ExampleTask.toMend(Example.FACTORIAL, 0));
        assertThat(ExampleTask.toWrite(Example.REVERSE, 1)).isNotEqualTo(ExampleTask.toWrite(Example.REVERSE, 0));
    }

    @Test
    void aLoopDoesNotPassForRecursion() {
        String starter = ExampleTask.toWrite(Example.FACTORIAL, 0);
        String stub = "return 0; " + TaskFile.PLACE_TO_WRITE;
        assertThat(tested(starter.replace(stub, "return n < 2 ? 1 : n * factorial(n - 1);"))
                        .passed())
                .isTrue();
        assertThat(tested(starter.replace(stub, "int p = 1; while (n > 1) p *= n--; return p;"))
                        .verdict())
                .isEqualTo("not-recursive");
    }

    @Test
    void anAnswerFromBeforeTaskFilesGetsItsTaskAndKeepsItsCode() {
        String old =
                "int ten() { return 10; }\n//CALL 4729\nint sumOfDigits(int n) { return n == 0 ? 0 : n % ten() + sumOfDigits(n / 10); }\n";
        assertThat(tested(TaskFile.withTaskOf(ExampleTask.toWrite(Example.SUM_OF_DIGITS, 0), old))
                        .passed())
                .isTrue();
    }

    @Test
    void aFixThatOnlySuitsTheSmallestCasesFails() {
        assertThat(tested(ExampleTask.toMend(Example.BUG_COINS, 0)
                                .replace("toss(n - 1);", "toss(n - 1); tosses.remove(side);"))
                        .passed())
                .isFalse();
    }
}

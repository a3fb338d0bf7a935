package hanoi.recorder.launch;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.ProgramTest;
import hanoi.Programs;
import hanoi.grading.Exercise;
import hanoi.grading.Marker;
import hanoi.grading.reference.ModelExercise;
import hanoi.subject.RunOptions;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SpareJvmsTest extends ProgramTest {
    private static final String MODEL = "//CALL 2\nint f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }";

    @BeforeEach
    void startWithNone() {
        SpareJvms.endAll();
    }

    @Test
    void theNextProgramGetsTheSameJvmButNoneOfTheLastOnesFields() {
        String counting = Programs.rightSolver()
                .replace("hanoi(3", "hanoi(++disks")
                .replace("class Student {", "class Student { static int disks = 1;");

        assertThat(check(counting).moveCount()).isEqualTo(3);
        List<Long> first = SpareJvms.processIds();
        assertThat(check(counting).moveCount()).isEqualTo(3);

        assertThat(SpareJvms.processIds()).hasSize(1).isEqualTo(first);
    }

    @Test
    void aJvmThatRanTrustedCodeIsNotKept() {
        RunOptions trust = RunOptions.DEFAULT.withTrust();
        Programs.check(handIn(Programs.rightSolver()), trust);
        Exercise exercise = new ModelExercise(handIn(MODEL), trust, ModelExercise.Slips.MENDED);

        assertThat(Marker.check(exercise, handIn(MODEL), trust).verdict()).isEqualTo("correct");
        assertThat(SpareJvms.processIds()).isEmpty();
    }

    @Test
    void aSpareThatHasDiedCostsTheNextProgramNothing() {
        check(Programs.rightSolver());
        killTheSpare();

        assertThat(check(Programs.rightSolver()).verdict()).isEqualTo("optimal");
    }

    @Test
    void norDoesOneThatHadRunNothingBeforeItDied() throws IOException {
        Recorder.shared().close();
        killTheSpare();

        assertThat(check(Programs.rightSolver()).verdict()).isEqualTo("optimal");
    }

    private static void killTheSpare() {
        ProcessHandle spare = ProcessHandle.of(SpareJvms.processIds().get(0)).orElseThrow();
        spare.destroyForcibly();
        spare.onExit().join();
    }
}

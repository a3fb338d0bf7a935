package hanoi.moves.recorded;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.Recordings;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordedRunTest {
    @Test
    void theCountAndTheRolesAreFoundInAnyOrderOfParameters() {
        RecordedRun run = Recordings.runOf(Programs.program(
                "static void h(char x, char y, int k, char z) { if (k == 0) return; h(z, y, k - 1, x); System.out.println(y + \" -> \" + z); h(y, x, k - 1, z); }",
                "h('B', 'A', 3, 'C');"));

        ParameterRoles roles = run.analysis().get().orElseThrow().roles();
        assertThat(run.solver().orElseThrow().countIndex).isEqualTo(2);
        assertThat(List.of(roles.from(), roles.to(), roles.via())).containsExactly(1, 3, 0);
        assertThat(run.finishesTheTower()).isTrue();
    }

    @Test
    void eachMoveKnowsItsCallAndItsLine() {
        RecordedRun run = Recordings.runOf(Programs.rightSolver());
        RecordedMoves moves = run.moves().orElseThrow();

        assertThat(moves.count()).isEqualTo(7);
        assertThat(moves.callOf(3, run.recording())).isEqualTo(1);
        assertThat(moves.lineOf(3, run.recording()).text()).contains(Programs.PRINT);
    }

    @Test
    void aFactorialHasNoMovesAndSaysWhy() {
        RecordedRun run = Recordings.runOf(
                Programs.program("static int f(int n) { return n == 0 ? 1 : n * f(n - 1); }", "f(13);"));

        assertThat(run.isAboutHanoi()).isFalse();
        assertThat(run.moves()).isEmpty();
        assertThat(run.whyNoMoves().text()).isNotEmpty();
    }

    @Test
    void twoThingsGoTogetherOnlyIfThatHoldsBothWaysRound() {
        assertThat(OneToOne.holds(List.of("a1", "b2", "a1"), text -> text.charAt(0), text -> text.charAt(1)))
                .isTrue();
        assertThat(OneToOne.holds(List.of("a1", "b1"), text -> text.charAt(0), text -> text.charAt(1)))
                .isFalse();
        assertThat(OneToOne.holds(List.of("a1", "a2"), text -> text.charAt(0), text -> text.charAt(1)))
                .isFalse();
    }
}

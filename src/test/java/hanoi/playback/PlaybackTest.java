package hanoi.playback;

import static hanoi.Fixtures.anyPuzzle;
import static hanoi.Fixtures.anyStep;
import static hanoi.Fixtures.big;
import static hanoi.Fixtures.run;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.puzzle.Run;
import java.math.BigInteger;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaybackTest {
    private static Playback at(int disks, long step) {
        return new Playback(run(disks), big(step));
    }

    private static int stepOf(Playback playback) {
        return playback.snapshot().step().number().intValueExact();
    }

    @Property(seed = "3")
    void aJumpEqualsSteppingFromEitherSide(@ForAll @IntRange(min = 1, max = 64) int disks, @ForAll Random random) {
        Run run = Run.solving(anyPuzzle(disks, random));
        BigInteger target = anyStep(run.trace(), random);
        Playback jumped = new Playback(run, anyStep(run.trace(), random));
        jumped.seek(target);
        Playback fromBefore = new Playback(run, target.subtract(big(12)).max(ZERO));
        Playback fromAfter =
                new Playback(run, target.add(big(12)).min(run.trace().steps()));
        for (int left = target.subtract(fromBefore.snapshot().step().number()).intValue(); left > 0; left--) {
            fromBefore.jump(Jump.FORWARD);
        }
        for (int left = fromAfter.snapshot().step().number().subtract(target).intValue(); left > 0; left--) {
            fromAfter.jump(Jump.BACK);
        }
        assertThat(jumped.snapshot()).isEqualTo(fromBefore.snapshot()).isEqualTo(fromAfter.snapshot());
    }

    @ParameterizedTest
    @CsvSource({
        "OVER, 0, 17",
        "OVER, 1, 8",
        "OVER, 8, 9",
        "OVER, 9, 16",
        "OVER, 3, 4",
        "OVER, 17, 17",
        "OUT, 0, 0",
        "OUT, 2, 8",
        "OUT, 5, 8",
        "OUT, 4, 8",
        "OUT, 8, 17",
        "OUT, 17, 17",
        "NEXT_MOVE, 0, 5",
        "NEXT_MOVE, 5, 9",
        "NEXT_MOVE, 13, 13",
        "PREVIOUS_MOVE, 9, 5",
        "PREVIOUS_MOVE, 10, 9",
        "PREVIOUS_MOVE, 5, 0",
        "BACK, 0, 0",
        "FORWARD, 17, 17",
        "START, 9, 0",
        "END, 9, 17"
    })
    void jumpsLandWhereTheDryRunOfTwoDisksSays(Jump jump, int from, int to) {
        Playback playback = at(2, from);
        assertThat(jump.from(playback.snapshot()).isPresent()).isEqualTo(from != to);
        playback.jump(jump);
        assertThat(stepOf(playback)).isEqualTo(to);
    }

    @Test
    void playKeepsItsPaceStopsAtTheEndAndStartsAgain() {
        Playback playback = at(2, 0);
        playback.play();
        for (int tick = 0; tick < 16; tick++) {
            playback.advance(0.125);
        }
        assertThat(stepOf(playback)).as("one step at once, then two a second").isEqualTo(5);
        playback.setSpeed(new Speed(Speed.FASTEST));
        playback.advance(0.1);
        assertThat(stepOf(playback)).isEqualTo(17);
        assertThat(playback.isPlaying()).isFalse();
        playback.play();
        assertThat(stepOf(playback)).isZero();
        assertThat(playback.isPlaying()).isTrue();
    }

    @Test
    void aSeekPausesButARefusedOneChangesNothing() {
        Playback playback = at(2, 3);
        playback.play();
        assertThatThrownBy(() -> playback.seek(big(18))).isInstanceOf(IllegalArgumentException.class);
        assertThat(playback.isPlaying()).isTrue();
        playback.seek(big(7));
        playback.advance(10);
        assertThat(stepOf(playback)).isEqualTo(7);
    }
}

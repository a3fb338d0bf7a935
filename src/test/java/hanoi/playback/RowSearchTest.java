package hanoi.playback;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.Recordings;
import hanoi.trace.Moment;
import org.junit.jupiter.api.Test;

class RowSearchTest {
    private final Playback playback = new Playback(
            Recordings.of(
                            "//CALL new int[3], 0\nvoid fill(int[] a, int i) {\nif (i == a.length) return;\na[i] = 7;\nfill(a, i + 1);\n}")
                    .run(),
            ZERO);

    private RowSearch search() {
        return new RowSearch(playback.snapshot());
    }

    private String place() {
        Moment now = playback.snapshot().moment().orElseThrow();
        return "call " + now.running().call() + ", line " + now.running().line();
    }

    @Test
    void fromTheBaseCaseACellLeadsToTheLineThatSetIt() {
        playback.seek(search().nextBaseCase().orElseThrow());
        assertThat(place()).startsWith("call 4,");
        assertThat(search().nextBaseCase()).isEmpty();
        assertThatThrownBy(() -> search().lastChange("a[3]")).hasMessage("a has no such cell.");
        playback.seek(search().lastChange("a[1]").orElseThrow());
        assertThat(place()).isEqualTo("call 2, line 4");
    }

    @Test
    void playStopsAtABreakpointEachTimeThatItIsReached() {
        playback.breakpoints.toggle("Student.java", 4);
        playback.setSpeed(new Speed(Speed.FASTEST));
        for (int call = 1; call <= 3; call++) {
            playback.play();
            playback.advance(1);
            assertThat(playback.isPlaying()).isFalse();
            assertThat(place()).isEqualTo("call " + call + ", line 4");
        }
    }
}

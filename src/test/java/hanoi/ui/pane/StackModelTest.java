package hanoi.ui.pane;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Fixtures;
import hanoi.playback.Snapshot;
import hanoi.trace.Position;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class StackModelTest {
    @Test
    void theRootHoldsTheLiveFramesWithTheRunningOneLast() {
        StackModel model = new StackModel(Snapshot.at(Fixtures.run(3), Position.of(BigInteger.TWO)));

        assertThat(model.getChildCount(model.getRoot())).isEqualTo(3);
        assertThat(model.getIndexOfChild(model.getRoot(), model.runningPath().getLastPathComponent()))
                .isEqualTo(2);
    }
}

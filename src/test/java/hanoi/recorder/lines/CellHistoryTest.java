package hanoi.recorder.lines;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CellHistoryTest {
    @Property(seed = "7", tries = 30)
    void keyFramesGiveWhatAPlainReplayGives(@ForAll long seed) {
        Random random = new Random(seed);
        CellHistory history = new CellHistory();
        history.addObject();
        List<int[]> states = new ArrayList<>();
        int[] cells = new int[20];
        for (int moment = 0; moment < 300; moment++) {
            int index = random.nextInt(cells.length);
            cells[index] = random.nextInt();
            history.set(0, moment, index, cells[index]);
            states.add(cells.clone());
        }

        for (int i = 0; i < 50; i++) {
            int moment = random.nextInt(states.size());
            assertThat(IntStream.range(0, cells.length)
                            .map(history.at(0, moment)::get)
                            .toArray())
                    .isEqualTo(states.get(moment));
        }
    }
}

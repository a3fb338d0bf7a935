package hanoi.draw;

import static hanoi.Fixtures.trace;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.trace.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DepthProfileTest {
    @Property(seed = "9", tries = 60)
    void eachStretchHasTheLeastAndGreatestDepthOfItsSteps(
            @ForAll @IntRange(min = 1, max = 7) int disks, @ForAll @IntRange(min = 1, max = 300) int most) {
        Trace trace = trace(disks);
        List<Integer> depths = new ArrayList<>();
        trace.forEachStep(ZERO, trace.steps(), step -> depths.add(step.depth()));
        int count = Math.min(most, depths.size());
        assertThat(DepthProfile.of(trace, most).ranges())
                .isEqualTo(IntStream.range(0, count)
                        .mapToObj(i -> depths.subList(depths.size() * i / count, depths.size() * (i + 1) / count))
                        .map(stretch -> new DepthProfile.Range(Collections.min(stretch), Collections.max(stretch)))
                        .toList());
    }

    @Example
    void sixtyFourDisksComeUpToTheRootInTheMiddle() {
        assertThat(DepthProfile.of(trace(64), 3).ranges())
                .containsExactly(
                        new DepthProfile.Range(0, 65), new DepthProfile.Range(1, 65), new DepthProfile.Range(1, 65));
    }
}

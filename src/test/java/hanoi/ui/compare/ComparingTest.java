package hanoi.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ComparingTest {
    @Test
    void theSecondRunFollowsANewCallUnderItsOwnName() {
        assertThat(Comparing.callToFollow("fib(5)", "fib(7)", "fast(5)")).contains("fast(7)");
    }

    @Test
    void aSecondRunWithArgumentsOfItsOwnKeepsThem() {
        assertThat(Comparing.callToFollow("fib(5)", "fib(7)", "fib(6)")).isEmpty();
        assertThat(Comparing.callToFollow("fib(5)", "", "fast(5)")).isEmpty();
    }
}

package hanoi.ui.growth;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.subject.Example;
import hanoi.subject.ProgramSubject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class GrowthJobTest {
    private final List<Integer> counted = new CopyOnWriteArrayList<>();

    private String count(String call) throws Exception {
        GrowthJob.Order order = new GrowthJob.Order("", (ProgramSubject) Recordings.of(Example.FACTORIAL), call);
        CompletableFuture<String> end = new CompletableFuture<>();
        SwingUtilities.invokeLater(() -> new GrowthJob()
                .start(
                        List.of(order),
                        "1..3",
                        progress ->
                                counted.add(progress.curves().get(0).counts().size()),
                        end::complete));
        return end.get(60, TimeUnit.SECONDS);
    }

    @Test
    void eachCountIsGivenAsItComes() throws Exception {
        assertThat(count("")).isEmpty();
        assertThat(counted).containsExactly(0, 1, 2, 3);
    }

    @Test
    void aCallWithNoSizeIsRefusedInWords() throws Exception {
        assertThat(count("factorial(4)")).startsWith("The call needs an n");
        assertThat(counted).isEmpty();
    }
}

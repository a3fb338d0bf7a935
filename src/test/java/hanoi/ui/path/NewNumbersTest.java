package hanoi.ui.path;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.subject.Example;
import hanoi.subject.ProgramSubject;
import java.util.List;
import org.junit.jupiter.api.Test;

class NewNumbersTest {
    @Test
    void eachRoundRunsAnotherShortCall() {
        ProgramSubject first = (ProgramSubject) Recordings.of(Example.FIBONACCI);
        List<ProgramSubject> rounds = List.of(NewNumbers.of(first, 1), NewNumbers.of(NewNumbers.of(first, 1), 2));
        assertThat(rounds).extracting(round -> round.compiled().call()).doesNotHaveDuplicates();
        assertThat(rounds).allMatch(round -> round.run().trace().calls().intValue() <= 15);
    }
}

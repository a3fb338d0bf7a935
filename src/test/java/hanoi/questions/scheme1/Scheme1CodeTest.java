package hanoi.questions.scheme1;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.questions.QuestionKind;
import java.util.Set;
import org.junit.jupiter.api.Test;

class Scheme1CodeTest {
    @Test
    void aCodeFitsOnlyTheSubjectThatItWasMadeFor() {
        Scheme1Code code = new Scheme1Code(Set.of(QuestionKind.BY_CALL, QuestionKind.NEXT_CALL), 12_345);

        assertThat(Scheme1Code.parse(code.format("3 disks"), "3 disks")).isEqualTo(code);
        assertThat(Scheme1Code.fits(code.format("3 disks"), "4 disks")).isFalse();
    }
}

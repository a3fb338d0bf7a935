package hanoi.ui.bar;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.Recordings;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.ui.open.SubjectOpener;
import org.junit.jupiter.api.Test;

class HeadlineTest {
    private static Headline of(Subject.Submitted subject) {
        return Headline.of(SubjectOpener.Opened.of(subject), false);
    }

    @Test
    void anIllegalListSaysWhereItBreaksARule() {
        Headline headline = of(Subject.open(Programs.list("A -> C\nA -> B\nA -> C\n"), RunOptions.DEFAULT));

        assertThat(headline.isProblem()).isTrue();
        assertThat(headline.text()).startsWith("Illegal.").contains("breaks a rule at move 3");
    }

    @Test
    void aPlainRunDoesNotGiveAwayItsResult() {
        assertThat(of(Recordings.of(Programs.program(
                                "static int f(int n) { return n == 0 ? 1 : n * f(n - 1); }", "f(13);")))
                        .text())
                .isEmpty();
    }
}

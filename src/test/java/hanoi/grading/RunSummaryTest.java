package hanoi.grading;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.Recordings;
import hanoi.subject.ProgramSubject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunSummaryTest {
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        int x = 0; @ It ran to its end without recursion, and printed nothing.
        f(5); @ It ran to its end after 6 calls, and printed "5", "4", "3" and 2 more lines.
        f(1); System.exit(0); @ The program calls System.exit at line 4. That also ends all the calls that are waiting. By then it had printed "1".
        """)
    void itSaysHowTheRunEndedAndQuotesItsFirstLines(String main, String summary) {
        String program =
                Programs.program("static void f(int n) { if (n > 0) { System.out.println(n); f(n - 1); } }", main);

        assertThat(RunSummary.of((ProgramSubject) Recordings.of(program)).text())
                .isEqualTo(summary);
    }
}

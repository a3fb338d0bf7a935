package hanoi.grading;

import static hanoi.Programs.program;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.ProgramTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnyRecursionHintsTest extends ProgramTest {
    /** The method's header is on line 2, and each of its statements on a line after that. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            int f(int n)              @ if (n == 0) return 0; return n + f(n--);                @ f(3)             @ 4 @ f(n - 1)      @ it changes the variable itself
            int f(String s, int at)   @ if (at == s.length()) return 0; return f(s, at++);      @ f("abc", 0)      @ 4 @ f(s, at + 1)  @ it changes the variable itself
            int f(int n, int sum)     @ if (n == 0) return sum; return f(n, sum + 1);           @ f(3, 0)          @ 4 @ f(n - 1, sum  @ the wrong smaller problem
            int f(int n)              @ if (n <= 0) return 0; return f(n + 1);                  @ f(3)             @ 4 @ f(n - 1)      @ when it calls f(4)
            int f(int n)              @ if (n == 0) return 0; return f(n - 2);                  @ f(5)             @ 3 @ n <= 0        @ In f(-1), n == 0 is -1 == 0, which is false.
            int f(int i, int end)     @ if (i == end) return 0; return f(i + 2, end);           @ f(0, 7)          @ 3 @ i >= end      @ steps over its base case
            int f(int[] a, int i)     @ if (i == a.length) return 0; return a[i] + f(a, i + 2); @ f(new int[5], 0) @ 3 @ i >= a.length @ f([0, 0, 0, 0, 0], 6)
            int f(int n)              @ if (n == 1) return 1; return f(n / 3);                  @ f(6)             @ 3 @ n <= 1        @ does not stop the smallest case
            int f(int n)              @ if (n == 0) return 1; return n * f(n - 1);              @ f(-3)            @ 3 @ n <= 0        @ In f(-3), n == 0 is -3 == 0
            int f(int n)              @ return n * f(n - 1);                                    @ f(4)             @ 3 @ if (n == 0)   @ no base case for n == 0
            """)
    void namesTheTestOrTheArgumentThatLetsItHappen(
            String header, String body, String call, int line, String fix, String words) {
        Report report = checkWithHints(program(
                "static " + header + " {\n" + body.replace("; ", ";\n") + "}", "System.out.println(" + call + ");"));

        assertThat(report.suspectLine()).hasValue(line);
        assertThat(report.fix().orElseThrow().lines().get(0).after()).contains(fix);
        assertThat(report.message())
                .contains(words, "does not know whether its result is right")
                .doesNotContain("tower", "peg", "disk");
    }

    @Test
    void aDroppedResultIsToldButNoLineIsNamedUntilSomethingIsExpected() {
        Report report = checkWithHints(program(
                "static int f(int n) { if (n == 0) return 7; f(n - 1); return -1; }", "System.out.println(f(2));"));

        assertThat(report.suspectLine()).isEmpty();
        assertThat(report.message())
                .contains("Call 3, f(0), returns 7. Call 2 does not use that, and returns -1.", "Say what you expect");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            static boolean[] seen = new boolean[3]; static boolean f(int n) { if (seen[n]) return false; seen[n] = true; f((n + 1) % 3); return true; } @ f(0)
            static StringBuilder f(StringBuilder s, int n) { if (n > 0) f(s.append(n), n - 1); return s; }       @ f(new StringBuilder(), 2)
            static int f(int n) { if (n > 0) { System.out.println(n); f(n - 1); } return 0; }                    @ f(2)
            static boolean f(int n) { if (n == 0) return false; System.out.println(n); f(n - 1); return true; }  @ f(2)
            static int f(int n) { return n == 50_000 ? 0 : f(n + 1); }                                           @ f(0)
            """)
    void aResultThatNobodyNeedsOrARecursionThatIsOnlyDeepGetsNoHint(String members, String call) {
        assertThat(checkWithHints(program(members, call + ";")).hints()).isEmpty();
    }
}

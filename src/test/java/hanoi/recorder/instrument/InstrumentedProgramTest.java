package hanoi.recorder.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.source.compile.Compilers;
import hanoi.trace.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class InstrumentedProgramTest {
    private static InstrumentedProgram of(String members, String main) {
        SourceFile source = new SourceFile("Student.java", Programs.program(members, main));
        return InstrumentedProgram.of(Compilers.JAVAC.compile(List.of(source)), source);
    }

    @Test
    void onlyTheMethodsOnACycleOfCallsAreRecursive() {
        InstrumentedProgram program = of(
                "static boolean even(int n) { return n == 0 || odd(less(n)); } static boolean odd(int n) { return n > 0 && even(n - 1); } static int less(int n) { return n - 1; }",
                "even(2);");

        assertThat(program.methods()).map(method -> method.method().name()).containsExactlyInAnyOrder("even", "odd");
        assertThat(program.forbiddenUses()).isEmpty();
        assertThat(program.jdkUse().randomOrClock()).isEmpty();
    }

    @Test
    void aUseOfFilesOrOfChanceIsFoundWithItsLine() {
        assertThat(of("", "new File(\"x\").delete();").forbiddenUses())
                .isNotEmpty()
                .allMatch(use -> use.line().number() == 4);
        assertThat(of("", "Math.random();")
                        .jdkUse()
                        .randomOrClock()
                        .orElseThrow()
                        .line()
                        .number())
                .isEqualTo(4);
    }
}

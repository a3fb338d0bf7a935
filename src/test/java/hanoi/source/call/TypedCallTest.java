package hanoi.source.call;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedCallTest {
    private static final List<SourceFile> PROGRAM =
            List.of(new SourceFile("A.java", "class A {\n static int sum(int[] a) { return 0; }\n}"));

    @Test
    void aCallIsAddedOnTheMethodsOwnLineSoThatNoLineMoves() {
        String text = TypedCall.of("sum({1, 2});")
                .waysToAddTo(PROGRAM, CaseHelpers.NONE)
                .iterator()
                .next()
                .get(0)
                .text();

        assertThat(text.lines()).hasSize(3).element(1).asString().contains(TypedCall.METHOD, "sum(new int[]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        3 + 4 @ is not a call
        total({1}) @ has no method named total
        sum({1}, 2) @ does not fit sum(int[] a)
        """)
    void aCallThatCannotBeMadeSaysWhy(String typed, String cause) {
        assertThatThrownBy(() -> TypedCall.of(typed).waysToAddTo(PROGRAM, CaseHelpers.NONE))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause);
    }
}

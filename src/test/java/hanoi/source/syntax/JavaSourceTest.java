package hanoi.source.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.source.SourceTokens;
import hanoi.source.call.TypedCall;
import hanoi.source.compile.Compilers;
import hanoi.source.compile.ProgramCompiler;
import hanoi.trace.SourceFile;
import hanoi.trace.Variable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaSourceTest {
    private static SourceFile file(String text) {
        return new SourceFile("A.java", text);
    }

    @Test
    void tokensAreReadPastCommentsStringsAndStrayCharacters() {
        SourceTokens tokens = new SourceTokens(
                file(
                        "// class No\nclass A { String s = \"class Nor\"; Object o = A.class; “ # char c = 'ab;\n Helper h; }\npublic final record B() { \"open"));
        assertThat(tokens.declaredTypes()).containsExactlyInAnyOrder("A", "B");
        assertThat(tokens.publicType()).contains("B");
        assertThat(tokens.lineOf("Helper")).isEqualTo(3);
        assertThat(tokens.contains("Nor")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "import static org.junit.Assert.*; class T {} | true",
                "open module m {} | true",
                "module m {} | true",
                "class A { int module; } // org.junit | false"
            })
    void testsAndModulesAreKnown(String source, boolean expected) {
        assertThat(new SourceTokens(file(source)).isTestOrModule()).isEqualTo(expected);
    }

    @Test
    void questionsAreAnsweredFromTheCodeAndNotFromItsLook() {
        JavaSource source = new JavaSource(file("""
class A {
    @Deprecated
    static int
    f(int n, StringBuilder all) {
        if (g(n) > 0);
        if (n > 0) g(n - 1); // if (n > 0); all.append(n)
        all.append("g(n - 1)");
        return switch (n) { default: yield n; };
    }
}
"""));
        assertThat(source.headerLine("f", 5, 2)).isEqualTo(4);
        assertThat(IntStream.rangeClosed(1, 10).filter(source::hasEmptyIf)).containsExactly(5);
        assertThat(IntStream.rangeClosed(1, 10).filter(source::passesOneLess)).containsExactly(6);
        assertThat(IntStream.rangeClosed(1, 10).filter(source::appends)).containsExactly(7);
    }

    @Test
    void aCompactSourceHasItsCommentsToo() {
        VariableComments comments = new VariableComments(new JavaSource(
                file("int total; // all of them\nvoid main() {\n    // the first\n    int i = 1;\n}\n")));
        assertThat(comments.ofField("A", "total")).isEqualTo("all of them");
        assertThat(comments.inMethod("main", 4, 0).orElseThrow().ofLocal("i", 4))
                .isEqualTo("the first");
    }

    @Test
    void aSourceThatCannotBeParsedHasNoAnswersAndKeepsItsText() {
        JavaSource source = new JavaSource(file("class { “"));
        assertThat(source.headerLine("f", 7, 0)).isEqualTo(7);
        assertThat(new VariableComments(source)
                        .textWithout(List.of(new Variable("n", "int", "a count", "")), "class { “"))
                .isEqualTo("class { “");
    }

    @ParameterizedTest
    @ValueSource(strings = {"f(2)", "A.f(2);", "Math.max(f(1), 3)", "new A().g(\"(\")", "g(\"\")"})
    void aTypedCallIsAddedWithoutChangingWhatIsShown(String call) {
        SourceFile source =
                file("class A {\n\t/* 🙂 */ private static int f(int n) { return n; } void g(String s) {}\n}\n");
        assertThat(new ProgramCompiler(List.of(source), Compilers.best())
                        .compile(Optional.of(call), false)
                        .result()
                        .classes())
                .singleElement()
                .satisfies(compiled -> {
                    assertThat(compiled.source()).isEqualTo(source);
                    assertThat(new String(compiled.bytes(), UTF_8)).contains(TypedCall.METHOD);
                });
    }
}

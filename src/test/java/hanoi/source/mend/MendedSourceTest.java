package hanoi.source.mend;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.trace.SourceFile;
import org.junit.jupiter.api.Test;

class MendedSourceTest {
    @Test
    void typesetSignsAreMendedInCodeAndKeptInStrings() {
        MendedSource mended =
                new MendedSource(new SourceFile("A.java", "int f(int n) { g(“a”, \"–\"); return n – 1; }"), false);

        assertThat(mended.file().text()).isEqualTo("int f(int n) { g(\"a\", \"–\"); return n - 1; }");
        assertThat(mended.repairs()).isNotEmpty();
    }

    @Test
    void plainJavaIsLeftAlone() {
        SourceFile source = new SourceFile("A.java", Programs.rightSolver());
        MendedSource mended = new MendedSource(source, false);

        assertThat(mended.file()).isEqualTo(source);
        assertThat(mended.repairs()).isEmpty();
        assertThat(OtherLanguage.of(source.text())).isEmpty();
        assertThat(OtherLanguage.of("def f(n):\n    return f(n - 1)\n")).contains(OtherLanguage.PYTHON);
    }
}

package hanoi.fix.edits;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.trace.SourceFile;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditsTest {
    /** Each row has a method with a mistake, and text that one of its edits must lead to. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            int f(int a, int b) { int m = a + b / 2; return f(m, b); }                         @ m = (a + b) / 2;              @ VALUE
            int f(int n, int k) { return n / k * f(n - 1, k); }                                @ n * f(n - 1, k) / k           @ COMBINING
            boolean f(String s) { return s == "" || f(s.substring(1)); }                       @ s.equals("")                  @ COMBINING
            boolean f(int[] a, int i) { if (a[i] == 1 || i < 0 || i > 9) return false; return f(a, i - 1); } @ i > 9 || i < 0 || a[i] == 1 @ BASE_TEST
            void f(int n) { if (n > 0); { f(n - 1); } }                                        @ if (n > 0) { f(n - 1); }      @ EMPTY_BODY
            void f(int n) { if (n > 0) f(n - 1); System.out.println(n); }                      @ { f(n - 1); System.out.println(n); } @ BRACES
            void f(int n) { while (n > 0) { f(n - 1); } }                                      @ if (n > 0)                    @ LOOP
            void f(List<Integer> p) { p.add(1); f(p); }                                        @ f(p); p.remove(p.size() - 1); @ MISSING_UNDO
            void f(List<Integer> p, List<List<Integer>> all) { all.add(p); }                   @ ArrayList<>(p)                @ SHARED_OBJECT
            void f(String p, char c) { p += c; f(p, c); }                                      @ {  f(p + c, c); }             @ SHARED_VARIABLE
            int i; void f(int n) { for (i = 0; i < n; i++) f(n - 1); }                         @ for (int i = 0;               @ SHARED_VARIABLE
            int t; int f(int n) { g(n); return t; } void g(int n) { t = 0; g(n - 1); }         @ { t = 0; g(n); return t; }    @ SHARED_VARIABLE
            void f(int[] a) { a[0] = a[1]; a[1] = a[0]; }                                      @ a[1] = oldValue;              @ SHARED_VARIABLE
            int f(int n) { return n * (n - 1); }                                               @ n * f(n - 1)                  @ MISSING_CALL
            int f(int i, int j) { return f(i + 1, j); }                                        @ f(i, j + 1)                   @ ARGUMENT
            int f(int i) { int r = f(i + 1); return r + 1; }                                   @ if (r == -1) return r;        @ COMBINING
            class N { N left, right; } void f(N t) { f(t.left); }                              @ f(t.left); f(t.right);        @ MISSING_CALL
            String f(int d) { return "" + ('A' + d); }                                         @ (char) ('A' + d)              @ TYPE
            void f(int n) { for (int i = n - 1; i > 0; i--) { f(i); } }                        @ { { f(n - 1); } }             @ LOOP
            boolean f(int n) { for (int i = 0; i < n; i++) { return f(i); } return false; }    @ if (f(i)) return true;        @ EARLY_RETURN
            """)
    void aUsualMistakeHasItsEdit(String source, String mended, MistakeKind kind) {
        assertThat(editsOf(source, ModelCode.NONE)
                        .filter(edit -> textAfter(edit).contains(mended))
                        .map(Edit::kind))
                .contains(kind);
    }

    @Test
    void theModelsTestsComeInTheStudentsNames() {
        ModelCode model = new ModelCode(
                List.of(new SourceFile(
                        "Model.java", "int f(int n, int k) { if (k == n) return 1; return f(n - 1, k); }")),
                "f");

        assertThat(editsOf("int f(int row, int col) { return f(row - 1, col); }", model)
                        .map(Edit::detail))
                .contains("col == row");
    }

    @Test
    void aMethodThatTheCasesNeverCallIsLeftAlone() {
        assertThat(editsOf("int f(int n) { return f(n); }\nint g(int n) { return n; }", ModelCode.NONE)
                        .map(edit -> edit.line().number()))
                .containsOnly(1);
    }

    private static Stream<Edit> editsOf(String source, ModelCode model) {
        return Edits.of(List.of(new SourceFile("A.java", source)), any -> true, "f", model).stream();
    }

    private static String textAfter(Edit edit) {
        return edit.appliedTo(List.of(edit.line().file())).get(0).text();
    }
}

package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class TaskCommandTest extends PaperTest {
    private static final String MODEL = """
            import java.util.*;
            // A link of a chain.
            class Link { int value; Link next; Link(int v, Link n) { value = v; next = n; } }
            public class Model {
                static Link chain(int n) { return n == 0 ? null : new Link(n, chain(n - 1)); }
                static Link secretChain() { return chain(77); }
                static int[] memo = new int[99];

                /** Return the sum of the values in {@code l}. Write add() too.
                 * @param l the first link */
                //QUESTION [1] Why does it stop?
                //ANSWER It meets null.
                //CALL chain(3)
                //CALL HIDDEN secretChain()
                static int total(Link l) { return add(l, 0); }

                static int add(Link l, int soFar) { return l == null ? soFar + memo[0] : add(l.next, soFar + l.value); }

                // Return the numbers from n down to 1, in any order. Throw IllegalArgumentException below 0.
                //CALL 2
                //CALL -1
                static List<Integer> down(int n) {
                    if (n < 0) throw new IllegalArgumentException();
                    List<Integer> all = n == 0 ? new ArrayList<>() : down(n - 1);
                    if (n > 0) all.add(0, n);
                    return all;
                }

                public static void main(String[] args) { System.out.println(total(chain(55))); }
            }
            """;

    private String starter() throws IOException {
        Files.writeString(folder.resolve("Model.java"), MODEL);
        assertThat(hanoi("task Model.java -o Chains.java")).isEqualTo(new Outcome(0, "", ""));
        return Files.readString(folder.resolve("Chains.java"));
    }

    @Test
    void theStarterHasTheTaskAndTheVisibleCasesAndNothingSecretAndJavacTakesIt() throws IOException {
        assertThat(starter())
                .contains(
                        "class Link",
                        "l: the first link.",
                        "static Link chain(",
                        "//CALL chain(3) => 6",
                        "//CALL 2 => {2, 1}",
                        "=> throws IllegalArgumentException",
                        "//ORDER any")
                .doesNotContain("secret", "77", "55", "soFar", "memo", "HIDDEN", "meets null", "down(n - 1)");
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, folder.resolve("Chains.java").toString()))
                .isZero();
    }

    @Test
    void theSameFileChecksItselfAndIsMarkedByTheModel() throws IOException {
        String text = starter();
        assertThat(hanoi("check Chains.java").code()).isEqualTo(1);
        Files.writeString(
                folder.resolve("Chains.java"),
                text.replace("return 0; // Write it here.", "return l == null ? 0 : l.value + total(l.next);")
                        .replace(
                                "return null; // Write it here.",
                                "if (n < 0) throw new IllegalArgumentException(); if (n == 0) return new ArrayList<>(); List<Integer> a = down(n - 1); a.add(n); return a;"));
        assertThat(hanoi("check Chains.java").code()).isZero();
        assertThat(hanoi("check Chains.java --exercise Model.java").code()).isZero();
    }

    @Test
    void theModelIsNeverReplaced() throws IOException {
        Files.writeString(folder.resolve("Model.java"), MODEL);
        assertThat(hanoi("task Model.java -o Model.java --force").err()).contains("would replace your solution");
        assertThat(folder.resolve("Model.java")).hasContent(MODEL);
    }
}

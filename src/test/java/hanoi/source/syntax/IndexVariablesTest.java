package hanoi.source.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.trace.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class IndexVariablesTest {
    @Test
    void aBoundPointsIntoBothArraysButAnIndexOnlyIntoItsOwn() {
        String source = """
                class Copy {
                    void copy(int[] from, int[] to, int last) {
                        int i = 0;
                        for (int k = 0; k <= last && i <= last && i <= k; k++) {
                            to[k] = from[i++];
                        }
                    }
                }
                """;
        IndexVariables indexes = new IndexVariables(List.of(new JavaSource(new SourceFile("Copy.java", source))));
        assertThat(indexes.of("copy", "from", 0)).containsExactlyInAnyOrder("i", "last");
        assertThat(indexes.of("copy", "to", 0)).containsExactlyInAnyOrder("k", "last");
    }
}

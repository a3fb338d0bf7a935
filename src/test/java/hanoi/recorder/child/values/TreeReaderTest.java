package hanoi.recorder.child.values;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.values.Quoting;
import java.math.BigInteger;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TreeReaderTest {
    private static String compared(Object value) {
        return TreeReader.forComparing(value).text(Quoting.JAVA);
    }

    @Test
    void theJdksValuesArePrintedAsTheJdkPrintsThem() {
        List<Object> values = Arrays.asList(
                1,
                2L,
                1.5f,
                2.5,
                true,
                'c',
                "s",
                null,
                BigInteger.TEN,
                Thread.State.NEW,
                Optional.of(1),
                Optional.empty(),
                Map.entry(1, 2),
                new TreeMap<>(Map.of(1, List.of(), 2, Set.of(3))),
                CharBuffer.wrap("b"));

        assertThat(TreeReader.forPrinting(values).text(Quoting.PRINTED)).isEqualTo(values.toString());
        assertThat(TreeReader.forPrinting(new int[][] {{1}, {}}).text(Quoting.PRINTED))
                .isEqualTo("[[1], []]");
    }

    @Test
    void theOrderOfASetOrAMapDoesNotCountInAComparison() {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("b", new LinkedHashSet<>(List.of(2, 1)));
        map.put("a", List.of(2, 1));

        assertThat(compared(map)).isEqualTo("{\"a\"=[2, 1], \"b\"=[1, 2]}");
        assertThat(compared(Set.of(new int[] {1}, new long[] {1}))).isEqualTo("[[1], [1]]");
    }

    @Test
    void aCycleEndsAndASharedPartIsNoCycle() {
        Object[] shared = {1};
        Object[] cycle = {shared, shared, null};
        cycle[2] = cycle;

        assertThat(compared(cycle)).isEqualTo("[[1], [1], (a cycle)]");
    }

    @Test
    void aGraphThatDoublesAtEachLevelIsCut() {
        Object graph = 1;
        for (int level = 0; level < 60; level++) {
            graph = new Object[] {graph, graph};
        }

        assertThat(TreeReader.forComparing(graph).isCut()).isTrue();
        assertThat(TreeReader.forComparing(new int[400_000]).isCut()).isFalse();
    }

    @Test
    void anArgumentIsOneShortLineThatEndsBetweenTwoElements() {
        assertThat(TreeReader.argument(IntStream.range(1000, 100_000).toArray()).text(Quoting.JAVA))
                .matches("\\[(\\d{4}, ){30,40}…]");
        assertThat(TreeReader.argument("x".repeat(300)).text(Quoting.JAVA)).isEqualTo('"' + "x".repeat(200) + "…\"");
        assertThat(TreeReader.argument(BigInteger.TEN.pow(2000)).text(Quoting.JAVA))
                .isEqualTo("a number with 2001 digits…");
        assertThat(TreeReader.argument(new int[1][1][1][1]).text(Quoting.JAVA)).isEqualTo("[[[[…]]]]");
        assertThat(TreeReader.argument(new Random()).text(Quoting.JAVA)).isEqualTo("Random");
    }

    @Test
    void argumentsAreMadeAgainFromTheirTexts() {
        Class<?>[] types = {int.class, Long.class, char.class, boolean.class, String.class, Thread.State.class};

        assertThat(PlainArguments.of(types, List.of("1", "2", "c", "true", "s", "NEW")))
                .containsExactly(1, 2L, 'c', true, "s", Thread.State.NEW);
    }

    @Test
    void aCollectedListHasALineForEachElement() {
        assertThat(CollectedText.of(List.of("A (1)", new int[] {1, 3}))).isEqualTo("A (1)\n1, 3\n");
        assertThat(CollectedText.of(7)).isEmpty();
    }
}

package hanoi.draw.data;

import static hanoi.Fixtures.big;
import static hanoi.Programs.program;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.draw.Sketch;
import hanoi.draw.Theme;
import hanoi.trace.Detail;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DataLayoutTest {
    private static Detail detailOf(String members, String main) {
        return Recordings.detailOf(Recordings.of(program(members, main)));
    }

    private static DataLayout at(Detail detail, int row, double width) {
        return new DataLayout(
                detail,
                Optional.of(detail.row(big(row))),
                Optional.of(detail.row(big(Math.max(1, row - 1)))),
                width,
                new Sketch());
    }

    /** The picture after each time that a line ran. */
    private static List<String> after(int line, Detail detail) {
        return IntStream.rangeClosed(1, detail.rows().intValue())
                .filter(row -> detail.row(big(row)).running().line() == line)
                .mapToObj(row -> at(detail, row, 500).description())
                .toList();
    }

    @Test
    void positionsPointIntoAnArrayButLengthsAndKeysDoNot() {
        Detail detail = detailOf("""
                static int find(int[] a, int key, int lo, int hi) {
                    int size = hi - lo, mid = (lo + hi) / 2;
                    a[mid]++;
                    return a[mid] > key || size == 0 ? mid : find(a, key, mid + 1, hi);
                }""", "find(new int[] {0, 1, 2, 3, 4}, 3, 0, 4);");
        assertThat(after(4, detail)).first().isEqualTo("a: 0 at lo, 1, 3 (changed) at mid, 3, 4 at hi.");
    }

    @Test
    void pointersAtOneCellShareALineWhileTheyFitUnderIt() {
        Detail detail = detailOf(
                "static int at(int[] a, int i, int j, int last) {\nreturn a[i] + a[j] + a[last]; }",
                "at(new int[] {7, 8}, 0, 0, 0);");
        int row = IntStream.rangeClosed(1, detail.rows().intValue())
                .filter(each -> detail.row(big(each)).running().line() == 3)
                .findFirst()
                .orElseThrow();
        Sketch sketch = new Sketch();
        at(detail, row, 500).paint(sketch, Theme.LIGHT.palette());
        assertThat(sketch.words).extracting(Sketch.Words::text).contains("i,j", "last");
    }

    @Test
    void aPointerThatHasLeftTheArrayIsNamed() {
        Detail detail =
                detailOf("static int at(int[] a, int hi) {\nreturn hi < 0 ? 0 : a[hi]; }", "at(new int[] {7}, -1);");
        assertThat(after(3, detail)).containsExactly("a: 7. (hi = -1 is outside)");
    }

    @Test
    void aDoublyLinkedListIsOneListWithNoCycleEvenFromItsTail() {
        Detail detail = detailOf(
                "static class Item { int n; Item prev, next; }",
                "Item tail = new Item(); tail.n = 2; tail.prev = new Item(); tail.prev.n = 1; tail.prev.next = tail;\nint x = 0;");
        assertThat(after(5, detail)).containsExactly("Item objects: 1 to 2; 2 (running) to 1.");
    }

    @Test
    void gridsMapsSetsAndStringsAreDrawnInTheirOwnWays() {
        Detail detail = detailOf("static char[][] maze = {{'#', '.'}, {'.', '.'}};", """
                Map<String, Integer> ages = new TreeMap<>(Map.of("b", 2)); String word = "hi"; int at = 1;
                ages.put("a", 1); maze[1][0] = word.charAt(at);""");
        assertThat(after(5, detail))
                .containsExactly(
                        "maze, row by row: # .; i .. ages: \"a\" is 1 (changed), \"b\" is 2. word: h, i at at.");
    }

    @Test
    void aTreeKeepsItsShapeAndMarksTheRunningCallsNode() {
        Detail detail = detailOf("""
                static class Tree { int key; Tree left, right; Tree(int k, Tree l, Tree r) { key = k; left = l; right = r; } }
                static int size(Tree t) {
                    if (t == null) return 0;
                    return size(t.left) + size(t.right) + 1; }""", "size(new Tree(2, new Tree(1, null, null), new Tree(3, null, null)));");
        assertThat(after(4, detail))
                .contains("Tree objects: 2 (running) to 1 and 3; 1; 3.", "Tree objects: 2 to 1 and 3; 1; 3 (running).");
    }

    @Test
    void whatIsLargeOrCyclicIsFoldedAndSaysSo() {
        Detail detail = detailOf("static class Link { Link next; }", """
                int[] big = new int[50_000]; int[][] wide = new int[40][40];
                Link ring = new Link(), last = ring;
                for (int i = 0; i < 99; i++) last = last.next = new Link();
                last.next = ring; big[700] = 1;""");
        assertThat(after(7, detail))
                .singleElement()
                .asString()
                .contains("of 100 nodes", "it has a cycle", "1 (changed)", "of 50,000", "rows 0 to 15 of 40");
    }

    @Test
    void everyMomentOfAMixedProgramIsPaintedInsideItsBounds() {
        Detail detail = Recordings.of(Path.of("src/test/resources/tracing/everything.java"))
                .run()
                .trace()
                .detail()
                .orElseThrow();
        for (int row = 1; row <= detail.rows().intValue(); row++) {
            DataLayout layout = at(detail, row, 380);
            Sketch sketch = new Sketch();
            layout.paint(sketch, Theme.LIGHT.palette());
            Rectangle2D bounds = new Rectangle2D.Double(0, 0, layout.width(), layout.height());
            assertThat(layout.width()).isLessThanOrEqualTo(380);
            assertThat(sketch.words)
                    .filteredOn(words -> !words.text().isEmpty())
                    .allMatch(words -> bounds.contains(words.box()));
        }
    }

    @Test
    void lowRowsSayTheSameInLessHeightAndShareOnlyIndexesThatAreEqual() {
        Detail detail = detailOf("", "int[] a = {7, 8, 9}; int[] copy = a.clone(); int[] two = {5, 6};");
        DataLayout usual = at(detail, detail.rows().intValue(), 150);
        DataLayout low = usual.lowered(new Sketch()).orElseThrow();
        assertThat(low.description()).isEqualTo(usual.description());
        assertThat(low.height()).isLessThan(usual.height() * 0.6);
        Sketch sketch = new Sketch();
        low.paint(sketch, Theme.LIGHT.palette());
        List<Sketch.Words> words =
                sketch.words.stream().filter(each -> !each.text().isEmpty()).toList();
        assertThat(words)
                .extracting(Sketch.Words::text)
                .containsExactly("a 0 7 1 8 2 9 copy 7 8 9 two 0 5 1 6".split(" ", -1));
        Rectangle2D bounds = new Rectangle2D.Double(0, 0, low.width(), low.height());
        assertThat(words).allMatch(each -> bounds.contains(each.box()));
    }

    @Test
    void dataThatIsMoreThanPlainRowsHasNoLowForm() {
        for (String main : List.of("int[][] grid = {{1, 2}, {3, 4}};", "int[] many = new int[60];", "int n = 1;")) {
            Detail detail = detailOf("", main);
            assertThat(at(detail, detail.rows().intValue(), 300).lowered(new Sketch()))
                    .isEmpty();
        }
    }
}

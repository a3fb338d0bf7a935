package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Fixtures;
import hanoi.Outcome;
import hanoi.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sources as people paste them, with what each must and must never show. */
class PastedTest {
    private static final Path SAMPLES = Path.of("src/test/resources/pasted");
    private static final Pattern ARGUMENT = Pattern.compile("'([^']*)'|\\S+");

    @TempDir
    Path folder;

    /** All that the command prints, and the text of the picture that it makes. */
    private String run(String command, String source) throws IOException {
        Map<String, String> paths = Map.of(
                "FILE",
                Programs.write(folder, "Pasted.java", source).toString(),
                "TEXT",
                Programs.write(folder, "pasted.txt", source).toString(),
                "KEY",
                folder.resolve("key.html").toString(),
                "SVG",
                folder.resolve("picture.svg").toString());
        Outcome outcome = new Terminal()
                .feed(
                        new byte[0],
                        ARGUMENT.matcher(command)
                                .results()
                                .map(word -> Objects.requireNonNullElse(
                                        word.group(1), paths.getOrDefault(word.group(), word.group())))
                                .toArray(String[]::new));
        return outcome.err()
                + outcome.out()
                + (command.endsWith("SVG")
                        ? Files.readString(folder.resolve("picture.svg")).replaceAll("<[^>]*>", " ")
                        : "");
    }

    static Stream<String> samples() throws IOException {
        return Files.readAllLines(SAMPLES.resolve("expected.tsv")).stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleShowsWhatIsRight(String row) throws IOException {
        String[] cells = row.split("\t", -1);
        String shown = run(cells[1], Files.readString(SAMPLES.resolve(cells[0] + ".java")));
        assertThat(shown).containsPattern(cells[2]);
        if (!cells[3].equals("-")) {
            assertThat(shown).doesNotContainPattern(cells[3]);
        }
    }

    static Stream<String> pastes() throws IOException {
        return Fixtures.blocksOf(Path.of("src/test/resources/pastes.txt"));
    }

    @ParameterizedTest
    @MethodSource("pastes")
    void soDoesAnotherPasteOfEachKind(String block) throws IOException {
        String[] parts = block.split("(?m)^---\n", 2);
        List<String> head = parts[0].lines().toList();
        String shown = run(head.get(1), parts[1]);
        assertThat(head.subList(2, head.size()))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(Pattern.compile(line.substring(2), Pattern.MULTILINE)
                                .matcher(shown)
                                .find())
                        .as("%s in%n%s", line, shown)
                        .isEqualTo(line.startsWith("+")));
    }

    @Test
    void aLabsTestsAndWhatUsesThemAreLeftOut() {
        Programs.write(
                folder,
                "lab/Stairs.java",
                "public class Stairs { static int ways(int n) { return n < 2 ? 1 : ways(n - 1) + ways(n - 2); } }");
        Programs.write(
                folder, "lab/BaseTest.java", "public abstract class BaseTest extends junit.framework.TestCase {}");
        Programs.write(folder, "lab/StairsTest.java", "public class StairsTest extends BaseTest {}");
        Programs.write(
                folder,
                "lab/RunAll.java",
                "public class RunAll { public static void main(String[] a) { new StairsTest(); } }");
        assertThat(new Terminal()
                        .feed(new byte[0], "check", folder.resolve("lab").toString(), "--call", "ways(4)")
                        .out())
                .contains("returns 5");
    }
}

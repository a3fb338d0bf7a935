package hanoi.cli;

import hanoi.Outcome;
import hanoi.Programs;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** A class in a folder of its own, and short ways to mark it. The build runs these tests under Turkish too. */
@Tag("marking")
abstract class MarkingTest {
    static final String RIGHT = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n";
    /** It earns 2.9 of 10. */
    static final String HALF = "A -> C\nA -> B\nC -> B\nA -> C\n";

    @TempDir
    Path folder;

    Outcome hanoi(Object... args) {
        return new Terminal(folder.resolve("user/settings.properties"))
                .feed(new byte[0], Stream.of(args).map(String::valueOf).toArray(String[]::new));
    }

    /** Marks {@code class} into {@code out}. */
    Outcome mark(Object... options) {
        return hanoi(Stream.concat(
                        Stream.of("mark", folder.resolve("class"), "-o", folder.resolve("out"), "--force"),
                        Stream.of(options))
                .toArray());
    }

    Path handIn(String name, String text) {
        return Programs.write(folder, "class/" + name, text);
    }

    /** One student's row of marks.csv, by its headings. */
    Map<String, String> rowOf(String student) throws IOException {
        try (Reader in = Files.newBufferedReader(folder.resolve("out/marks.csv"))) {
            return CSVFormat.DEFAULT.builder().setHeader().get().parse(in).stream()
                    .filter(row -> row.get("student").equals(student))
                    .findFirst()
                    .orElseThrow()
                    .toMap();
        }
    }

    Map<String, byte[]> entriesOf(byte[] zip) throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        try (ZipFile file =
                new ZipFile(Files.write(folder.resolve("opened.zip"), zip).toFile())) {
            for (ZipEntry entry : file.stream().toList()) {
                entries.put(entry.getName(), file.getInputStream(entry).readAllBytes());
            }
        }
        return entries;
    }

    Map<String, byte[]> entriesOf(String zip) throws IOException {
        return entriesOf(Files.readAllBytes(folder.resolve("out/" + zip)));
    }
}

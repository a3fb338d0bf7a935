package hanoi.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import hanoi.Fixtures;
import hanoi.Outcome;
import hanoi.cli.Terminal;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A script that reads a released command's output must still work. New keys and columns may follow the old ones. */
class CommandOutputTest {
    private static final Path FOLDER = Path.of("src/test/resources/release");

    /** These hold sentences for people, which may be reworded. */
    private static final Set<String> PROSE = Set.of("message", "assumptions", "sentence", "concerns");

    /** Each block is a command, its exit code, and what the release printed. */
    static Stream<String> commands() throws IOException {
        return Stream.concat(
                Fixtures.blocksOf(FOLDER.resolve("outputs.txt")), Fixtures.blocksOf(FOLDER.resolve("outputs-2.txt")));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void keepsItsExitCodeAndEveryKeyColumnAndValue(String block) throws IOException {
        String[] parts = block.split("\n", 3);
        Outcome now = new Terminal().run(parts[0]);
        assertThat("exit " + now.code()).as(parts[0]).isEqualTo(parts[1]);
        String format = parts[0].replaceFirst(".*--format (\\w+).*", "$1");
        assertKept(parts[0], parse(format, parts[2]), parse(format, now.out()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"marks.csv", "marks-2.csv"})
    void theMarksFileKeepsItsColumns(String released, @TempDir Path folder) throws IOException {
        new Terminal().feed(new byte[0], "mark", FOLDER.resolve("class").toString(), "-o", folder.toString());
        assertKept(
                "marks.csv",
                parse("csv", Files.readString(FOLDER.resolve(released))),
                parse("csv", Files.readString(folder.resolve("marks.csv"))));
    }

    @Test
    void everyExampleKeepsItsName() throws IOException {
        assertThat(matches("(?m)^(\\S+)", new Terminal().run("examples").out()))
                .containsAll(Files.readAllLines(FOLDER.resolve("examples.txt")));
    }

    @Test
    void everyCommandKeepsItsOptions() throws IOException {
        assertThat(Files.readAllLines(FOLDER.resolve("options.txt")))
                .isNotEmpty()
                .allSatisfy(line -> {
                    List<String> words = List.of(line.split(" ", -1));
                    assertThat(new Terminal()
                                    .run(words.get(0) + " --help")
                                    .out()
                                    .split("[\\s,=]+", -1))
                            .containsAll(words);
                });
    }

    private static void assertKept(String path, Object released, Object now) {
        if (released instanceof Map<?, ?> old && now instanceof Map<?, ?> object) {
            assertThat(object.keySet().toArray())
                    .as(path)
                    .startsWith(old.keySet().toArray());
            for (Object key : old.keySet()) {
                if (PROSE.contains(key.toString()) || (path.endsWith("gradescope") && key.equals("output"))) {
                    assertThat(object.get(key)).as("%s/%s", path, key).hasSameClassAs(old.get(key));
                } else {
                    assertKept(path + "/" + key, old.get(key), object.get(key));
                }
            }
        } else if (released instanceof List<?> old && now instanceof List<?> list) {
            assertThat(list).as(path).hasSameSizeAs(old);
            for (int i = 0; i < old.size(); i++) {
                assertKept(path + "/" + i, old.get(i), list.get(i));
            }
        } else {
            assertThat(now).as(path).isEqualTo(released);
        }
    }

    /** JSON as maps and lists, a table as a map for each row, and anything else as its text. */
    private static Object parse(String format, String text) throws IOException {
        if (format.equals("json") || format.equals("gradescope")) {
            JsonParser json = new JsonFactory().createParser(text);
            json.nextToken();
            return valueAt(json);
        }
        List<List<String>> rows = new ArrayList<>();
        switch (format) {
            case "csv", "tsv" ->
                CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(format.equals("csv") ? ',' : '\t')
                        .get()
                        .parse(new StringReader(text))
                        .forEach(row -> rows.add(row.toList()));
            case "markdown" -> text.lines().forEach(row -> rows.add(matches("\\| (.*?) (?=\\|)", row)));
            case "html" -> matches("<tr>(.*?)</tr>", text).forEach(row -> rows.add(matches("<t[hd].*?>(.*?)</t", row)));
            default -> {
                return text;
            }
        }
        List<Map<String, String>> table = new ArrayList<>();
        for (List<String> row : rows) {
            Map<String, String> cells = new LinkedHashMap<>();
            for (int i = 0; i < row.size(); i++) {
                cells.put(rows.get(0).get(i), row.get(i));
            }
            table.add(cells);
        }
        return table;
    }

    private static Object valueAt(JsonParser json) throws IOException {
        if (json.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Object> object = new LinkedHashMap<>();
            while (json.nextToken() != JsonToken.END_OBJECT) {
                String key = json.currentName();
                json.nextToken();
                object.put(key, valueAt(json));
            }
            return object;
        }
        if (json.currentToken() == JsonToken.START_ARRAY) {
            List<Object> array = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                array.add(valueAt(json));
            }
            return array;
        }
        return json.currentToken() + " " + json.getText();
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}

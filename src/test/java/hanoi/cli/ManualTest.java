package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTest {
    private static final Pattern EXAMPLE = Pattern.compile("```console\n\\$ hanoi (.*?)\n(.*?)```", Pattern.DOTALL);

    @ParameterizedTest
    @ValueSource(strings = {"docs/commands.md", "docs/checking.md", "docs/students.md", "docs/tracing.md"})
    void theExamplesPrintWhatTheManualSays(String page) throws IOException {
        List<MatchResult> examples =
                EXAMPLE.matcher(Files.readString(Path.of(page))).results().toList();
        assertThat(examples)
                .isNotEmpty()
                .allSatisfy(example -> assertThat(new Terminal()
                                .run(example.group(1).replace("\"", ""))
                                .out())
                        .isEqualTo(example.group(2)));
    }

    /** Those that write files print nothing, so they are held to making them. */
    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/handouts.md", "docs/teachers.md"})
    void theExamplesThatWriteFilesWriteThem(String page, @TempDir Path folder) throws IOException {
        List<String> commands = Pattern.compile(
                        "(?m)^(?:hanoi|java -jar target/hanoi.jar) ((?:worksheet|export|practical) .*)")
                .matcher(Files.readString(Path.of(page)))
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(commands).isNotEmpty().allSatisfy(command -> {
            String[] words = Pattern.compile("\"([^\"]*)\"|\\S+")
                    .matcher(command)
                    .results()
                    .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
                    .map(word -> word.matches("\\w+\\.[a-z]{3,4}")
                            ? folder.resolve(word).toString()
                            : word)
                    .toArray(String[]::new);
            assertThat(new Terminal().feed(new byte[0], words)).isEqualTo(new Outcome(0, "", ""));
            assertThat(Path.of(words[words.length - 1])).isNotEmptyFile();
        });
    }

    @Test
    void everyLinkOfTheManualLeadsToAFileAndAHeading() throws IOException {
        for (File page : Stream.concat(
                        Stream.of(new File("README.md")),
                        Stream.of(new File("docs").listFiles((dir, name) -> name.endsWith(".md"))))
                .toList()) {
            for (MatchResult link : Pattern.compile("]\\(([^)#]*)#?([^)]*)\\)")
                    .matcher(Files.readString(page.toPath()))
                    .results()
                    .toList()) {
                Path target =
                        link.group(1).isEmpty() ? page.toPath() : page.toPath().resolveSibling(link.group(1));
                assertThat(target).exists();
                if (!link.group(2).isEmpty()) {
                    assertThat(Files.readString(target).toLowerCase(Locale.ROOT))
                            .contains("# " + link.group(2).replace('-', ' ') + "\n");
                }
            }
        }
    }
}

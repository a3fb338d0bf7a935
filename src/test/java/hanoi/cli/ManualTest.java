package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTest {
    private static final Pattern EXAMPLE = Pattern.compile("```console\n\\$ hanoi (.*?)\n(.*?)```", Pattern.DOTALL);

    @ParameterizedTest
    @ValueSource(strings = {"docs/commands.md", "docs/checking.md", "docs/programs.md"})
    void theExamplesPrintWhatTheManualSays(String page) throws IOException {
        List<MatchResult> examples =
                EXAMPLE.matcher(Files.readString(Path.of(page))).results().toList();
        assertThat(examples)
                .isNotEmpty()
                .allSatisfy(example ->
                        assertThat(new Terminal().run(example.group(1)).out()).isEqualTo(example.group(2)));
    }
}

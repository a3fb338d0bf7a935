package hanoi.cli;

import static hanoi.Programs.rightSolver;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import hanoi.Programs;
import hanoi.cli.console.Console;
import hanoi.io.UserFolder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorsTest {
    @TempDir
    Path folder;

    private static Outcome hanoi(Object... args) {
        return new Terminal()
                .feed(new byte[0], Stream.of(args).map(String::valueOf).toArray(String[]::new));
    }

    @Test
    void aBugOfOursIsNotBlamedOnTheUserAndItsTraceIsSaved() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, () -> false);
        int code = new Cli(console, request -> "x".repeat(-7).isEmpty(), UserFolder::settingsFile).run("open");
        String message = err.toString(UTF_8).strip();
        assertThat(code).isEqualTo(3);
        assertThat(message).contains("our fault").doesNotContain("negative").hasLineCount(1);
        assertThat(Path.of(message.split("is in ", -1)[1]))
                .content(UTF_8)
                .contains("count is negative: -7", "at hanoi.cli.OpenCommand");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "at 2 --step 18",
                "at 2 --move 4",
                "at example:gcd --move 1",
                "open 2 --step -1",
                "dry-run 2 --steps 0..99",
                "export 2 --step 99 -o x.png",
                "solve 2 --pegs A,A,B",
                "solve 2 --to Q",
                "solve 2 --to A",
                "solve 2 --ask-pegs",
                "count 2 -o a\0b",
                "check - --encoding klingon"
            })
    void whatTheLibraryOrTheJdkRejectsInTypedInputIsTheUsersMistake(String command) {
        Outcome outcome = new Terminal().run(command);
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).hasLineCount(1).doesNotContain("our fault");
    }

    /** The second byte of 表 is a backslash, so in the wrong encoding the string never ends. */
    @Test
    void aSourceInShiftJisNamesTheEncodingThatWasAssumedAndRunsWithItsOwn() throws IOException {
        String source = rightSolver().replace("+ to);", "+ to + \" 表\");");
        Path file = Files.write(folder.resolve("A.java"), source.getBytes(Charset.forName("Shift_JIS")));
        assertThat(hanoi("check", file).out()).contains("compile-error", "read as windows-1252", "--encoding");
        assertThat(hanoi("dry-run", file).err()).contains("read as windows-1252");
        assertThat(hanoi("dry-run", file, "--encoding", "sjis").out()).contains("to C 表");

        Programs.write(folder, "B.java", source);
        Programs.write(folder, "C.java", source + "}");
        Programs.write(folder, "D.java", "class {");
        String[] rows = hanoi("mark", folder, "--encoding", "Shift_JIS", "--format", "csv")
                .out()
                .split("\n", -1);
        assertThat(rows[1]).startsWith("A.java,optimal");
        assertThat(rows[2]).startsWith("B.java,optimal");
        assertThat(rows[3]).contains("read as UTF-8").doesNotContain("--encoding");
        assertThat(rows[4]).contains("compile-error").doesNotContain("read as");
    }

    @Test
    void utf16WithoutAMarkIsReadOnceItIsNamed() throws IOException {
        Path file =
                Files.write(folder.resolve("a.txt"), "A -> B\nA -> C\nB -> C\n".getBytes(StandardCharsets.UTF_16LE));
        assertThat(hanoi("check", file).out()).contains("unreadable", "--encoding");
        assertThat(hanoi("check", file, "--encoding", "UTF-16LE").out()).contains("optimal");
    }
}

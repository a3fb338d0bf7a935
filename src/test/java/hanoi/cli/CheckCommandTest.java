package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import hanoi.moves.text.MoveText;
import hanoi.subject.Subject;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private static final String SAMPLES = "src/test/resources/moves/";

    private final Terminal terminal = new Terminal();

    @Test
    void jsonHasEveryKeyForEachSubmission() {
        Outcome outcome = terminal.feed("A B\nA B\n", "check " + SAMPLES + "plain-sentence.txt - --format json");
        assertThat(outcome.code()).isEqualTo(1);
        assertThat(outcome.out().replaceAll("\n *", ""))
                .contains(
                        "[{\"name\": \"plain-sentence.txt\",\"verdict\": \"optimal\",\"disks\": 3,\"moves\": 7,\"first_bad_move\": null,"
                                + "\"first_stray_move\": null,\"calls\": null,\"suspect_line\": null,\"assumptions\": [\"",
                        "{\"name\": \"-\",\"verdict\": \"illegal\",\"disks\": 2,\"moves\": 2,\"first_bad_move\": 2,\"first_stray_move\": 2,");
    }

    @Test
    void theExitCodeIsZeroOnlyIfAllAreSolved() {
        assertThat(terminal.run("check " + SAMPLES + "plain-sentence.txt " + SAMPLES + "overshoot.txt")
                        .code())
                .isZero();
        assertThat(terminal.run("check " + SAMPLES + "plain-sentence.txt --to B")
                        .code())
                .isEqualTo(1);
        assertThat(terminal.run("check " + SAMPLES + "no-moves.txt").code()).isEqualTo(1);
        assertThat(terminal.run("check - --from A --to a").code()).isEqualTo(2);
    }

    @Test
    void eachBadFileNamesItsCauseAndStopsNoOther(@TempDir Path folder) throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("=1+1.txt", "");
        files.put("essay.docx", "PK\3\4word/document.xml");
        files.put("scan.pdf", "%PDF-1.7\nA to B");
        files.put("program.bin", "\0\1\2\3\0\0\0\7");
        files.put("Hanoi.java", "class Hanoi {}");
        List<String> args = new ArrayList<>(List.of("check", "--format", "csv"));
        for (Map.Entry<String, String> file : files.entrySet()) {
            args.add(Files.writeString(folder.resolve(file.getKey()), file.getValue())
                    .toString());
        }
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.resolve("huge.txt").toFile(), "rw")) {
            huge.setLength((MoveText.MAX_MEGABYTES << 20) + 1L);
        }
        args.addAll(List.of(
                folder.resolve("huge.txt").toString(),
                Files.createDirectory(folder.resolve("empty")).toString(),
                folder.resolve("gone.txt").toString(),
                SAMPLES + "starts-on-c.txt"));
        Outcome outcome = terminal.feed(new byte[0], args.toArray(String[]::new));
        List<String> rows = outcome.out().lines().skip(1).toList();
        List<String> causes =
                List.of("empty", "Word", "PDF", "binary", "no main", "100 MB", "no Java file", "does not exist");
        for (int i = 0; i < causes.size(); i++) {
            assertThat(rows.get(i)).contains(",unreadable,", causes.get(i));
        }
        assertThat(rows.get(0)).startsWith("'=1+1.txt,");
        assertThat(rows.get(causes.size())).startsWith("starts-on-c.txt,optimal,3,7,");
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).hasLineCount(1).contains("gone.txt");
    }

    @Test
    void aListIsASubjectOfTheOtherCommands() {
        String list = SAMPLES + "empty-source.txt";
        assertThat(terminal.run("dry-run " + list + " --format csv").out()).isEqualTo("""
                step,event,call,caller,depth,output
                1,move,0,,0,Move disk 1 from A to B
                2,move,0,,0,Move disk 2 from A to C
                3,move,0,,0,Move a disk from A to C
                """);
        assertThat(terminal.run("at " + list + " --move 3").out())
                .contains("is refused. No disk can be taken from an empty peg.", "B: 1");
        assertThat(terminal.run("open " + list).code()).isZero();
        assertThat(terminal.opened)
                .singleElement()
                .extracting(WindowOpener.Request::subject)
                .isInstanceOf(Subject.Submitted.class);
        assertThat(terminal.run("dry-run " + SAMPLES + "no-moves.txt").err())
                .contains("no-moves.txt: No moves were found");
    }
}

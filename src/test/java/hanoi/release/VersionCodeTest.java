package hanoi.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.Answers;
import hanoi.Recordings;
import hanoi.puzzle.Puzzle;
import hanoi.questions.Question;
import hanoi.questions.QuestionKind;
import hanoi.questions.Sheet;
import hanoi.questions.worksheet.Worksheets;
import hanoi.subject.Example;
import hanoi.subject.Subject;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Teachers keep printed sheets, so what a code asks and answers may never change. Nor may these files. */
class VersionCodeTest {
    private static final Path FOLDER = Path.of("src/test/resources/release");

    /** A number of disks, an example, or a path under the test resources. */
    private static Worksheets worksheetsOf(String subject) {
        if (subject.matches("\\d+")) {
            return Worksheets.of(new Subject.Lesson(Puzzle.of(Integer.parseInt(subject))));
        }
        return Worksheets.of(
                subject.contains("/")
                        ? Recordings.of(Path.of("src/test/resources", subject))
                        : Recordings.of(Example.valueOf(subject)));
    }

    private static String textOf(Sheet sheet) {
        StringBuilder text = new StringBuilder(sheet.introduction() + "\n");
        for (Question question : sheet.questions()) {
            text.append(
                    question.text() + " [" + question.marks() + "]\n" + Answers.answersOf(question.answer()) + "\n");
        }
        return text.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"version-codes.txt", "version-codes-2.txt"})
    void aCodeGivesTheSameQuestionsAndAnswersWordForWord(String scheme) throws IOException {
        Path file = FOLDER.resolve(scheme);
        StringBuilder now = new StringBuilder();
        for (String line : Files.readAllLines(file)) {
            if (line.startsWith("== ")) {
                String[] words = line.split(" ", -1);
                now.append(line)
                        .append('\n')
                        .append(textOf(worksheetsOf(words[1]).withCode(words[2])));
            }
        }
        assertThat(now.toString()).isNotEmpty().isEqualTo(Files.readString(file));
    }

    /** The checksum covers the listing too. It leaves out the advice after a wrong line, which may be reworded. */
    @ParameterizedTest
    @CsvFileSource(resources = {"/release/version-code-checksums.csv", "/release/version-code-checksums-2.csv"})
    void soDoesACodeOfEachKindOfSubject(String subject, String code, String checksum) {
        Sheet sheet = worksheetsOf(subject).withCode(code);
        assertThat(checksumOf(sheet)).as(textOf(sheet)).isEqualTo(checksum);
    }

    /** This program's moves were not seen when the code was printed. */
    @Test
    void aCodeWhoseStepsHaveChangedIsRefused() {
        assertThatThrownBy(() -> worksheetsOf("verdicts/silent-homes").withCode("1DEVX-4201D"))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("no longer fit");
        Sheet fresh = worksheetsOf("verdicts/silent-homes")
                .versions(Set.of(QuestionKind.PEGS), 1, "", sheet -> true)
                .get(0);
        assertThat(worksheetsOf("verdicts/silent-homes").withCode(fresh.code())).isEqualTo(fresh);
    }

    private static String checksumOf(Sheet sheet) {
        StringBuilder text = new StringBuilder(textOf(sheet).replaceAll("(?m)^(Line \\d+ of \\S+) .*", "$1"));
        sheet.listings().forEach(listing -> text.append(listing.name()).append(listing.lines()));
        CRC32 crc = new CRC32();
        crc.update(text.toString().getBytes(UTF_8));
        return Long.toHexString(crc.getValue());
    }
}

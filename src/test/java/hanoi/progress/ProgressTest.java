package hanoi.progress;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.export.paper.PaperSize;
import hanoi.export.paper.ProgressPage;
import hanoi.export.picture.ExportFonts;
import hanoi.subject.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressTest {
    private static final PathStep WATCH = new PathStep(Example.FACTORIAL, Activity.WATCH);
    private static final PathStep PREDICT = new PathStep(Example.FACTORIAL, Activity.PREDICT);
    private static final LocalDate DAY = LocalDate.of(2027, 1, 2);

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private Path file() {
        return folder.resolve("progress.txt");
    }

    private Progress open() {
        return new Progress(Optional.of(file()), warnings::add);
    }

    @Test
    void formatOneIsReadAndADamagedLineCostsOnlyItself() throws IOException {
        Files.writeString(file(), "format=1\nfactorial.watch=1/\nnonsense\r\nfactorial.predict=7/9 2027-01-02\n");
        assertThat(open().of(PREDICT)).contains(new Progress.Entry(new Score(7, 9), "2027-01-02"));
        assertThat(open().firstOpen()).contains(WATCH);
    }

    @Test
    void twoWindowsAddToOneFileAndAWorseScoreChangesNothing() {
        Progress one = open();
        Progress other = open();
        one.record(PREDICT, new Score(6, 9), DAY);
        other.record(WATCH, Score.DONE, DAY);
        other.record(PREDICT, new Score(1, 9), DAY);
        assertThat(open().ticks()).isEqualTo(2);
        one.reset();
        other.record(PREDICT, new Score(5, 9), DAY);
        assertThat(open().ticks()).isZero();
    }

    @Test
    void aLaterFormatIsLeftAlone() throws IOException {
        Files.writeString(file(), "format=2\n");
        open().record(WATCH, Score.DONE, DAY);
        assertThat(file()).hasContent("format=2");
        assertThat(warnings).isNotEmpty().allMatch(warning -> warning.contains("newer Hanoi"));
    }

    @Test
    void theWholePathFitsOnePageThatSaysWhoseRecordItIs() throws IOException {
        Progress progress = new Progress(Optional.empty(), warnings::add);
        PathStep.ALL.forEach(step -> progress.record(step, new Score(8, 9), DAY));
        hanoi.export.paper.Document page = ProgressPage.of(progress, "Ann", PaperSize.LETTER);
        assertThat(page.pages(new ExportFonts())).hasSize(1);
        assertThat(page.sections().get(0).blocks().toString()).contains("student's own record", "8 of 9");
    }
}

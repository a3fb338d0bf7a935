package hanoi.editing;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.subject.Subject;
import hanoi.subject.WarmJvm;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftsTest {
    private static final String TYPED = "// größer ≤ \\u \t\n  int f() { }\n\n";

    @TempDir
    Path home;

    private final List<String> warnings = new CopyOnWriteArrayList<>();

    private DraftStore store() {
        return new DraftStore(Optional.of(home.resolve("drafts")), warnings::add);
    }

    private static Draft typed() {
        return Draft.of(
                        "A.java",
                        Optional.empty(),
                        "old",
                        RunOptions.DEFAULT.withCall("f(1)").withInput("3\n4"))
                .withText(TYPED);
    }

    @Test
    void aDraftBelongsToOneWindowAtATime() {
        Draft draft = typed();
        DraftStore first = store();
        first.keep(draft, true);
        first.flush();
        assertThat(store().all()).isEmpty();
        first.close(Optional.of(draft));

        DraftStore second = store();
        DraftStore third = store();
        assertThat(second.all())
                .extracting(DraftStore.Kept::draft, DraftStore.Kept::wasOpen)
                .containsExactly(Assertions.tuple(draft, true));
        Draft listed = third.all().get(0).draft();
        assertThat(second.take(draft)).contains(draft);
        assertThat(third.take(listed)).isEmpty();
        second.close(Optional.of(draft.withText("newer")));
        assertThat(third.take(listed).map(Draft::text)).contains("newer");
        third.close(Optional.of(listed));
    }

    @Test
    void aCopyThatIsDeletedIsWrittenAgainOrElseReported() throws IOException {
        Draft draft = typed();
        DraftStore store = store();
        store.keep(draft, true);
        store.flush();
        PathUtils.deleteDirectory(home.resolve("drafts"));
        assertThat(store.onlyInMemory()).isEmpty();
        assertThat(home.resolve("drafts/" + draft.id() + ".draft")).exists();
        assertThat(store().all()).isEmpty();
        PathUtils.deleteDirectory(home.resolve("drafts"));
        Programs.write(home, "drafts", "a file, where the folder should be");
        assertThat(store.onlyInMemory()).containsExactly(draft);
    }

    @Test
    void aDraftOfFormatOneOpensWholeAndALaterFormatIsLeftAlone() {
        String file =
                "format=1\nname=Sum.java\noriginal=int f() {}\\n\ntext=int f() { return \\u00e9; }\\n\nencoding=Shift_JIS\nopen=false\nfile=Sum.java\ncall=f(2)\ninput=3\\n4\n";
        Programs.write(home, "drafts/one.draft", file);
        Path later = Programs.write(home, "drafts/two.draft", file.replace("format=1", "format=2"));
        Programs.write(home, "drafts/damaged.draft", "format=1\ntext=\\u12");
        RunOptions options =
                RunOptions.DEFAULT.withCall("f(2)").withInput("3\n4").withEncoding(Charset.forName("Shift_JIS"));
        assertThat(store().all())
                .extracting(DraftStore.Kept::draft)
                .containsExactly(new Draft(
                        "one",
                        "Sum.java",
                        Optional.of(Path.of("Sum.java")),
                        "int f() {}\n",
                        "int f() { return é; }\n",
                        options,
                        Optional.empty(),
                        false));
        assertThat(later).exists();
    }

    @Test
    void aSavedDraftLeavesNoCopy() throws IOException {
        DraftStore store = store();
        Draft draft = typed();
        store.keep(draft, false);
        assertThat(store.all()).hasSize(1);
        store.keep(DraftFile.save(draft, home.resolve("B.java")), true);
        store.flush();
        assertThat(home.resolve("drafts")).isEmptyDirectory();
        assertThat(home.resolve("B.java")).hasBinaryContent(TYPED.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aDraftThatCannotBeWrittenIsStillListedAndTheUserIsToldOnce() {
        Programs.write(home, "drafts", "a file, where the folder should be");
        DraftStore store = store();
        store.keep(typed(), false);
        store.flush();
        assertThat(store.all()).hasSize(1);
        assertThat(warnings).singleElement().asString().contains("Save them yourself");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,false,é,UTF-8",
        "UTF-8,true,é,UTF-8",
        "UTF-16LE,true,é,UTF-16LE",
        "windows-1252,false,é,windows-1252",
        "windows-1252,false,λ,UTF-8"
    })
    void savingKeepsTheFilesEncodingAndLineEnds(Charset before, boolean hasMark, String added, Charset after)
            throws IOException {
        String start = (hasMark ? "\uFEFF" : "") + "// größer\r\n//CALL 1\r\nint f(int n) { return n; }\r\n";
        Path file = Files.write(home.resolve("A.java"), start.getBytes(before));
        ProgramSubject program = (ProgramSubject) Subject.open(Submission.of(file), RunOptions.DEFAULT);
        Draft draft = DraftProgram.of(program, program.sources().get(0)).draft();
        Draft saved = DraftFile.save(draft.withText(draft.text() + "// " + added + "\n"), file);
        assertThat(file).hasBinaryContent((start + "// " + added + "\r\n").getBytes(after));
        assertThat(DraftFile.changedText(saved)).isEmpty();
        Files.writeString(file, "other");
        assertThat(DraftFile.changedText(saved)).contains("other\n");
    }

    @Test
    void oneFileOfSeveralIsEditedAndTheOthersComeFromTheDisk() {
        Programs.write(
                home,
                "Main.java",
                "class Main { public static void main(String[] a) { System.out.println(Maths.f(2)); } }");
        Programs.write(home, "Maths.java", "class Maths { static int f(int n) { return n == 0 ? 1 : 2 * f(n - 1); } }");
        ProgramSubject program = (ProgramSubject) Subject.open(Submission.of(home), RunOptions.DEFAULT);
        DraftProgram found = DraftProgram.of(
                program, program.run().trace().call(BigInteger.ONE).method().file());
        try (WarmJvm jvm = new WarmJvm()) {
            Submission edited = found.with(
                            found.draft().withText(found.draft().text().replace("2 *", "3 *")))
                    .submission();
            assertThat(jvm.run(edited, RunOptions.DEFAULT)
                            .run()
                            .trace()
                            .line(BigInteger.ONE)
                            .text())
                    .isEqualTo("9");
        }
    }

    @Test
    void aProgramInAWarmJvmFindsNothingOfTheOneBefore() {
        String shows =
                "static int runs; String f() { return ++runs + \" \" + Locale.getDefault() + \" \" + TimeZone.getDefault().getID(); }";
        try (WarmJvm jvm = new WarmJvm()) {
            Function<String, ProgramSubject> run = source ->
                    jvm.run(Submission.of(SubmittedFile.ofText("A.java", source)), RunOptions.DEFAULT.withCall("f()"));
            String fresh = run.apply(shows).result().orElseThrow();
            assertThat(run.apply(
                                    "void f() { Locale.setDefault(Locale.KOREA); TimeZone.setDefault(TimeZone.getTimeZone(\"Asia/Kathmandu\")); }")
                            .status())
                    .isEqualTo(Status.FINISHED);
            assertThat(run.apply(shows).result()).contains(fresh);
            assertThat(run.apply("void f() { f(); }").status()).isEqualTo(Status.CRASHED);
            assertThat(run.apply(shows).result()).contains(fresh);
        }
    }

    @Test
    void linesKeepTheirMarksAboveAndBelowAnEdit() {
        LineMap lines = new LineMap("a\nb\nc\nd\n", "a\nx\ny\nc\nd\n");
        assertThat(IntStream.rangeClosed(0, 4).map(lines::of)).containsExactly(0, 1, 0, 4, 5);
    }
}

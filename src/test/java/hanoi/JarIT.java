package hanoi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.IORunnable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The finished jar, run as a process of its own. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class JarIT {
    static ProcessBuilder hanoi(String... args) {
        List<String> command =
                new ArrayList<>(List.of(Outcome.JAVA, "-Xmx24m", Outcome.QUICK_COMPILER, "-jar", "target/hanoi.jar"));
        command.addAll(List.of(args));
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().put("HANOI_SETTINGS", "target/test-settings.properties");
        return process;
    }

    @Test
    void withNoDisplayItPrintsTheDryRunForThreeDisks() throws Exception {
        ProcessBuilder headless = hanoi();
        headless.command().add(1, "-Djava.awt.headless=true");
        Outcome outcome = Outcome.of(headless, "");
        assertThat(outcome.code()).isZero();
        assertThat(outcome.err()).contains("no display").hasLineCount(1);
        assertThat(outcome.out())
                .isEqualTo(Outcome.of(hanoi("dry-run", "3"), "").out())
                .hasLineCount(39);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aJarThatIsMovedOrReplacedWhileItRunsIsNamedAndNoProgramIsBlamed(@TempDir Path folder) throws Exception {
        Path jar = folder.resolve("a.jar");
        Path input = folder.resolve("input");
        Path source = Programs.write(folder, "Student.java", Programs.rightSolver());
        assertThat(Outcome.of(new ProcessBuilder("mkfifo", input.toString()), "")
                        .code())
                .isZero();
        for (IORunnable change : List.<IORunnable>of(
                () -> Files.move(jar, folder.resolve("b.jar")), () -> Files.writeString(jar, "another version"))) {
            Files.copy(Path.of("target/hanoi.jar"), jar);
            Process process = new ProcessBuilder(
                            Outcome.JAVA,
                            "-jar",
                            jar.toString(),
                            "check",
                            source.toString(),
                            "--input-file",
                            input.toString())
                    .redirectErrorStream(true)
                    .start();
            // Opening the pipe waits until Hanoi has started.
            try (OutputStream pipe = Files.newOutputStream(input)) {
                change.run();
                pipe.write('3');
            }
            assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                    .contains("a.jar, has been moved or changed")
                    .doesNotContain("unreadable");
            assertThat(process.waitFor()).isGreaterThan(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve 64", "dry-run 64", "dry-run 64 --by call --format csv", "dry-run 64 --format html"})
    void streamsInASmallHeapAndStopsQuietlyWhenThePipeCloses(String args) throws Exception {
        Process process = hanoi(args.split(" ", -1)).start();
        try {
            try (InputStream out = process.getInputStream()) {
                int wanted = args.contains("call") ? 2_000_000 : 30_000_000;
                assertThat(out.readNBytes(wanted).length).isEqualTo(wanted);
            }
            assertThat(process.waitFor()).isZero();
            assertThat(process.getErrorStream().readAllBytes()).isEmpty();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsNotTakenForAClosedPipe() throws Exception {
        Outcome outcome = Outcome.of(hanoi("solve", "20").redirectOutput(new File("/dev/full")), "");
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).startsWith("hanoi: Cannot write the output").hasLineCount(1);
    }

    @Test
    void readsAndWritesUtf8WhateverTheDefaultCharset() throws Exception {
        ProcessBuilder ascii = hanoi("solve", "--ask-pegs");
        ascii.command().add(1, "-Dfile.encoding=US-ASCII");
        assertThat(Outcome.of(ascii, "1\n左\n中\nRücken\n").out()).contains("Move disk 1 from 左 to Rücken\n");
    }

    @Test
    void badInputEndsWithCodeTwo() throws Exception {
        assertThat(Outcome.of(hanoi("solve", "65"), "").code()).isEqualTo(2);
    }

    @Test
    void theLessonRunsByItselfAndPrintsWhatSolvePrints() throws Exception {
        Outcome lesson =
                Outcome.of(new ProcessBuilder(Outcome.JAVA, "src/main/java/hanoi/lesson/TowerOfHanoi.java"), "4\n");
        assertThat(lesson).isEqualTo(Outcome.of(hanoi("solve"), "4\n"));
        assertThat(lesson.out()).endsWith("Total number of moves = 15\n2^n - 1 = 15\n");
    }

    @Test
    void aChildDoesNotOutliveUsEvenIfWeAreKilled(@TempDir Path folder) throws Exception {
        Path started = folder.resolve("started");
        Path source = Programs.write(
                folder, "A.java", Programs.program("", "new File(\"started\").createNewFile(); while (true) { }"));
        ProcessBuilder check = hanoi("check", source.toString(), "--trust", "--time-limit", "3600");
        check.command().set(1, "-Xmx256m");
        Process process = check.start();
        while (!Files.exists(started)) {
            assertThat(process.waitFor(20, TimeUnit.MILLISECONDS)).isFalse();
        }
        ProcessHandle child = process.children().findAny().orElseThrow();
        process.destroyForcibly();
        // A process that nobody has reaped yet has no command any more.
        while (child.info().command().isPresent()) {
            Thread.onSpinWait();
        }
        assertThat(process.waitFor()).isNotZero();
    }

    @Test
    void theJarNamesEachLibraryInItAndCarriesTheirLicences() throws IOException {
        try (ZipFile jar = new ZipFile("target/hanoi.jar")) {
            String notices = new String(
                    jar.getInputStream(jar.getEntry("META-INF/THIRD-PARTY-NOTICES.txt"))
                            .readAllBytes(),
                    UTF_8);
            Stream<String> shaded = jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith("/pom.xml"))
                    .map(name -> name.split("/", -1)[3])
                    .filter(name -> !name.equals("hanoi"));
            Stream<String> declared = Pattern.compile("<artifactId>(.*)</artifactId>\\s+<version>.*\\s+<optional>")
                    .matcher(Files.readString(Path.of("pom.xml")))
                    .results()
                    .map(found -> found.group(1));
            assertThat(Stream.concat(shaded, declared)).hasSizeGreaterThan(12).allMatch(notices::contains);
            assertThat(Pattern.compile("(META-INF|com)/[\\w/]+(\\.txt)?|about\\.html")
                            .matcher(notices)
                            .results()
                            .map(MatchResult::group)
                            .filter(name -> !name.startsWith("com/ecl")))
                    .allMatch(name -> jar.getEntry(name) != null);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void bashCompletesCommandsOptionsAndTheirValues(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(
                folder.resolve("completion"),
                Outcome.of(hanoi("completion"), "").out());
        String complete =
                "source \"$0\"; COMP_WORDS=(hanoi \"$@\"); COMP_LINE=\"${COMP_WORDS[*]}\"; COMP_CWORD=$#; _complete_hanoi; echo \"${COMPREPLY[*]}\"";
        for (List<String> typed : List.of(
                List.of("work", "worksheet"), List.of("export --vi", "--view"), List.of("at --format j", "json"))) {
            List<String> command = new ArrayList<>(List.of("bash", "-c", complete, script.toString()));
            command.addAll(List.of(typed.get(0).split(" ", -1)));
            assertThat(Outcome.of(new ProcessBuilder(command), "").out().strip())
                    .isEqualTo(typed.get(1));
        }
    }

    @Test
    void theJarRunsAloneFromAFolderWithSpacesAndTheLibraryNeedsNoOtherJar(@TempDir Path folder) throws Exception {
        Path jar = Files.copy(
                Path.of("target/hanoi.jar"),
                Files.createDirectory(folder.resolve("Room 7 (100%)")).resolve("my hanoi.jar"));
        assertThat(Outcome.of(
                                new ProcessBuilder(Outcome.JAVA, "-jar", jar.toString(), "check", "example:lab")
                                        .directory(folder.toFile()),
                                "")
                        .out())
                .contains(": optimal");
        String manual = Files.readString(Path.of("docs/architecture.md"));
        Path listener =
                Programs.write(folder, "Watch.java", manual.replaceFirst("(?s).*```java\n(import.*?)```.*", "$1"));
        Path library = Stream.of(new File("target/library").listFiles())
                .findAny()
                .orElseThrow()
                .toPath();
        assertThat(Outcome.of(new ProcessBuilder(Outcome.JAVA, "-cp", library.toString(), listener.toString()), "")
                        .out())
                .startsWith("enter 1\n")
                .contains("Move disk 64 from A to C");
    }

    @Test
    void theMarksAreTheSameInEveryLanguage(@TempDir Path folder) throws Exception {
        Programs.write(
                folder,
                "class/Ann.java",
                "static String half(int n) { return n > 9 ? half(n / 2) : String.format(\"%.1f\", n / 2.0); }");
        Path model = Programs.write(
                folder, "Half.java", "//CALL 20\nString half(int n) { return n > 9 ? half(n / 2) : \"\" + n / 2.0; }");
        for (String language : List.of("tr", "ar")) {
            ProcessBuilder marking = hanoi("mark", folder.resolve("class").toString(), "--exercise", model.toString());
            marking.command().set(1, "-Duser.language=" + language);
            assertThat(Outcome.of(marking, "").out())
                    .startsWith("Ann.java: correct")
                    .contains("Score: 10 of 10");
        }
    }
}

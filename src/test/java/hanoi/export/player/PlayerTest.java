package hanoi.export.player;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import hanoi.Programs;
import hanoi.Recordings;
import hanoi.cli.Terminal;
import hanoi.playback.Jump;
import hanoi.playback.Playback;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import hanoi.table.Wording;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The web page, in a real browser. */
class PlayerTest {
    private static final int LAPTOP = 1366;
    private static final int PHONE = 360;
    private static final String MARKUP = "</script><img src=x onerror=document.title=1><!--";

    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(browser.errors()).isEmpty();
    }

    private Path export(String... words) {
        Path page = folder.resolve("run.html");
        run(Stream.of(List.of("export"), List.of(words), List.of("-o", page.toString()))
                .flatMap(List::stream)
                .toArray(String[]::new));
        return page;
    }

    private static void run(String... words) {
        Outcome outcome = new Terminal().feed(new byte[0], words);
        assertThat(outcome.code()).as(outcome.err()).isZero();
    }

    private static String status() {
        return browser.text("#status");
    }

    private static void choose(String... answers) {
        for (int blank = 0; blank < answers.length; blank++) {
            String group = "#blanks fieldset:nth-child(" + (blank + 1) + ") ";
            browser.find(group + "input[value='" + browser.texts(group + "span").indexOf(answers[blank]) + "']")
                    .click();
        }
        browser.find("#check").click();
    }

    @ParameterizedTest
    @CsvSource({"2, false", "2, true", "example:merge-sort, true", "example:factorial, false"})
    void everyKeyLandsWhereItDoesInTheWindow(String subject, boolean byLines) {
        Run run = subject.equals("2")
                ? Run.solving(Puzzle.of(2))
                : Recordings.of(subject.endsWith("sort") ? Example.MERGE_SORT : Example.FACTORIAL)
                        .run();
        Playback playback = new Playback(run, BigInteger.ZERO);
        playback.setByLines(byLines);
        browser.open(export(subject), "#step=" + playback.snapshot().position(), LAPTOP, false);
        browser.find(byLines ? "#by-lines" : "#by-calls").click();
        List<Jump> jumps = List.of(
                Jump.FORWARD, Jump.FORWARD, Jump.FORWARD, Jump.FORWARD, Jump.FORWARD, Jump.BACK, Jump.OVER, Jump.OUT);
        Map<Jump, CharSequence> keys =
                Map.of(Jump.FORWARD, Keys.ARROW_RIGHT, Jump.BACK, Keys.ARROW_LEFT, Jump.OVER, "o", Jump.OUT, "u");
        Random random = new Random(3);
        for (int i = 0; i < 25; i++) {
            Jump jump = jumps.get(random.nextInt(jumps.size()));
            playback.jump(jump);
            browser.press(keys.get(jump));
            assertThat(browser.texts("#sentence, #status"))
                    .as(jump.name())
                    .containsExactly(
                            playback.snapshot().sentence(),
                            Wording.stepOf(playback.snapshot().position(), run.trace()));
        }
    }

    @Test
    void allPanesShowTheStepThatTheAddressNames() {
        browser.open(export("3"), "#step=10", LAPTOP, false);
        assertThat(browser.find("#picture > svg").getDomAttribute("aria-label")).contains("A: 3. B: 2. C: 1");
        assertThat(browser.text("#stack")).contains("waits at line 24", "d = 2");
        assertThat(browser.text("#tree")).contains("hanoi(2, B, C, A)");
        assertThat(browser.text("#source .running")).startsWith("26").contains("println");
        assertThat(browser.texts("#table tr")).hasSize(11);
        assertThat(browser.text("#table .running")).endsWith("Move disk 2 from A to B");
        assertThat(browser.text("#output")).endsWith("Move disk 1 from A to C\nMove disk 2 from A to B");
        browser.find("#table tr:nth-child(4) td").click();
        assertThat(status()).isEqualTo("Step 3 of 37");
    }

    @Test
    void itPlaysToTheEndAndTheSliderSeeks() {
        browser.open(export("2"), "", LAPTOP, false);
        browser.find("#speed option[value='20']").click();
        browser.find("#play").click();
        browser.await("#forward[aria-disabled='true']");
        assertThat(browser.texts("#play, #status")).containsExactly("Play", "Step 17 of 17");
        browser.find("#seek").click();
        assertThat(status()).matches("Step [89] of 17");
    }

    @Test
    void theWorkingHasNoResultBeforeItIsKnown() {
        browser.open(export("example:factorial"), "#step=3", LAPTOP, false);
        assertThat(browser.text("#table"))
                .contains("factorial(4) = 4 * factorial(3)")
                .doesNotContain("24");
        browser.press(Keys.END);
        assertThat(browser.text("#table .running")).contains("factorial(5) = 5 * 24 = 120");
    }

    @Test
    void onAPhoneItFitsFollowsTheDevicesThemeAndStepsByASwipe() {
        browser.open(export("3"), "#step=10", PHONE, true);
        assertThat(browser.driver.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
        assertThat(browser.find("#player").getCssValue("color-scheme")).isEqualTo("dark");
        browser.swipe(300, 100, 150);
        browser.await("#seek[aria-valuetext='Step 11 of 37']");
        browser.find("#theme").click();
        assertThat(browser.find("#player").getCssValue("color-scheme")).isEqualTo("light");
    }

    @Test
    void itWorksInASandboxedFrame() throws IOException {
        export("2");
        browser.open(
                Files.writeString(
                        folder.resolve("course.html"),
                        "<iframe sandbox='allow-scripts' width=700 height=500 src='run.html#step=4'></iframe>"),
                "",
                LAPTOP,
                false);
        browser.driver.switchTo().frame(0);
        browser.find("#forward").click();
        browser.await("#seek[aria-valuetext='Step 5 of 17']");
        assertThat(browser.text("#sentence")).contains("disk 1 from A to B");
    }

    @Test
    void namesAndOutputThatLookLikeMarkupStayText() throws IOException {
        Path source = Files.writeString(
                folder.resolve("&lt;b&gt;.java"),
                "//CALL 2, \"%s\"\nvoid f(int n, String s) {\n System.out.println(s + n); // %s\n if (n > 0) f(n - 1, s);\n}"
                        .formatted(MARKUP, MARKUP));
        browser.open(export(source.toString(), "--quiz"), "", LAPTOP, false);
        assertThat(browser.texts("#blanks span")).contains(MARKUP + "2");
        browser.find("#watch").click();
        browser.press(Keys.END);
        assertThat(browser.texts("#output, #source, #table")).allMatch(text -> text.contains(MARKUP));
        assertThat(browser.texts("img, b")).isEmpty();
        assertThat(browser.driver.getTitle()).isEqualTo("&lt;b&gt;.java");

        browser.open(
                Files.move(export("2", "--force", "--pegs", "<b>,</svg>,{{title}}"), folder.resolve("pegs.html")),
                "#step=5",
                LAPTOP,
                false);
        assertThat(browser.texts("#picture text")).contains("<b>", "</svg>", "{{title}}");
    }

    @Test
    void theQuizHidesTheAnswerNamesAMistakeAndCountsOnlyFirstTries() {
        browser.open(export("2", "--quiz"), "", LAPTOP, false);
        assertThat(browser.find("#practice").getText()).contains("not a secure test");
        browser.press(Keys.ARROW_RIGHT);
        assertThat(browser.texts("#stack, #tree, #table")).noneMatch(text -> text.contains("hanoi(1"));
        choose("1", "A", "C", "B");
        assertThat(browser.text("#verdict")).startsWith("Not quite. You exchanged to and via.");
        choose("1", "A", "B", "C");
        assertThat(browser.text("#tree")).contains("hanoi(1, A, B, C)");
        browser.find("#next").click();
        choose("0", "A", "C", "B");
        browser.find("#next").click();
        browser.find("#reveal").click();
        browser.find("#finish").click();
        browser.find("#student").sendKeys("Lou <b>");
        assertThat(browser.text("#score"))
                .startsWith(
                        "Lou <b>\nTower of Hanoi\n1 of 3 right at the first try, and 12 not answered\nThis is practice");
    }

    @Test
    void aFeedbackPageStopsAtTheStudentsMistake() throws IOException {
        Path group = Files.createDirectory(folder.resolve("class"));
        Files.writeString(
                group.resolve("Ann.java"),
                Programs.solver(Programs.BASE, "hanoi(n - 1, from, to, via);", Programs.PRINT, Programs.SECOND));
        Files.writeString(group.resolve("Bob.java"), Programs.rightSolver());
        run("mark", group.toString(), "-o", folder.resolve("marks").toString());
        browser.open(folder.resolve("marks/Ann.java.html"), "", LAPTOP, false);
        assertThat(browser.text("#sentence")).startsWith("Move 2, disk 2 from A to C, is refused.");
        browser.find("#back").click();
        assertThat(browser.text("#sentence")).contains("is finished");
        assertThat(folder.resolve("marks/Bob.java.html")).content().doesNotContain("<script");
    }

    @Test
    void forAnExerciseItStopsAtTheFirstWrongResultAndNeverShowsAHiddenCase() throws IOException {
        Path model = Files.writeString(
                folder.resolve("Model.java"),
                "//CALL 3\n//CALL HIDDEN 77\nint sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }");
        Path group = Files.createDirectory(folder.resolve("class"));
        Files.writeString(group.resolve("Ann.java"), "int sum(int n) { return n == 0 ? 0 : n * sum(n - 1); }");
        Files.writeString(
                group.resolve("Bob.java"), "int sum(int n) { return n == 0 || n == 77 ? 0 : n + sum(n - 1); }");
        run(
                "mark",
                group.toString(),
                "--exercise",
                model.toString(),
                "-o",
                folder.resolve("marks").toString());
        browser.open(folder.resolve("marks/Ann.java.html"), "", PHONE, false);
        assertThat(browser.text("#table .running")).contains("sum(1) = 1 * 0 = 0");
        assertThat(folder.resolve("marks/Bob.java.html"))
                .content()
                .contains("hidden case")
                .doesNotContain("<script");
    }

    @Test
    void aQuizSurvivesAReloadAndADoubleClickAndCountsAWrongLastAnswer() {
        browser.open(export("example:factorial", "--quiz"), "", LAPTOP, false);
        browser.doubleClick("#reveal");
        assertThat(browser.find("#next").isDisplayed()).isTrue();
        browser.find("#next").click();
        browser.find("#blanks input[value='" + browser.texts("#blanks span").indexOf("3") + "']")
                .click();
        browser.doubleClick("#check");
        assertThat(browser.text("#verdict")).startsWith("Right.");
        browser.driver.navigate().refresh();
        assertThat(browser.text("#progress")).startsWith("Question 3 of 11");
        choose("1");
        assertThat(browser.text("#verdict")).contains("factorial(n - 1)", "where n is 3");
        browser.find("#finish").click();
        browser.driver.navigate().refresh();
        assertThat(browser.text("#score")).contains("1 of 3 right at the first try, and 8 not answered");
    }

    @Test
    void aQuestionAboutAResultShowsItsCallsNumberAndALowScreenHasALargeTree() {
        browser.open(export("example:fibonacci", "--quiz"), "", 1000, 500, false);
        for (int i = 0; i < 6; i++) {
            browser.script("['reveal', 'next'].forEach((id) => document.getElementById(id).click())");
        }
        assertThat(browser.text("#question")).startsWith("Call 4: fib(2)");
        assertThat(browser.texts("#stack, #tree")).allMatch(text -> text.contains("#4"));
        assertThat(browser.find("#tree").getSize().height).isGreaterThan(250);
    }

    @Test
    void theKeysWorkAfterASpeedIsChosenAndPaperIsLight() {
        browser.open(export("2"), "", LAPTOP, true);
        browser.find("#speed option[value='4']").click();
        browser.press(Keys.ARROW_RIGHT);
        assertThat(status()).isEqualTo("Step 1 of 17");
        browser.script("dispatchEvent(new Event('beforeprint'))");
        assertThat(browser.find("#player").getCssValue("color-scheme")).isEqualTo("light");
        browser.script("dispatchEvent(new Event('afterprint'))");
        assertThat(browser.find("#player").getCssValue("color-scheme")).isEqualTo("dark");
    }

    @Test
    void onAPhoneTheRunningLineAndTheStackAreAboveTheControls() {
        browser.open(export("3"), "#step=4", PHONE, 640, false);
        int controls = browser.find("footer").getRect().y;
        assertThat(Stream.of("#source .running", "#stack")
                        .map(part -> browser.find(part).getRect()))
                .allMatch(box -> box.y + box.height <= controls);
    }

    @Test
    void aFeedbackPageIsDarkOnADarkPhoneHasPlainWordsAndKeepsADeepWorkingInSight() throws IOException {
        Path model = Files.writeString(
                folder.resolve("Model.java"), "//CALL 30\nint sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }");
        Path group = Files.createDirectory(folder.resolve("class"));
        Files.writeString(group.resolve("Ann.java"), "int sum(int n) { return n + sum(n - 1); }");
        run(
                "mark",
                group.toString(),
                "--exercise",
                model.toString(),
                "-o",
                folder.resolve("marks").toString());
        browser.open(folder.resolve("marks/Ann.java.html"), "#step=40", PHONE, true);
        assertThat(browser.text("h1")).isEqualTo("Ann.java: It crashed");
        assertThat(browser.find("body").getCssValue("background-color")).contains("13, 18, 32");
        assertThat(browser.script("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
        assertThat(browser.text("#table .running")).doesNotContain(" ".repeat(13));
        browser.press(Keys.ARROW_LEFT);
        assertThat(status()).startsWith("Step 39 ");
    }
}

package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorksheetCommandTest extends PaperTest {
    /** A dry run that shares no code with the product. */
    private static final class ByHand {
        final List<String> rows = new ArrayList<>();
        final List<String> output = new ArrayList<>();
        final List<String> stacks = new ArrayList<>();

        static ByHand of(String lead, String key) {
            MatchResult start = find(lead + " hanoi\\(4, (.), (.), (.)\\)", key);
            ByHand run = new ByHand();
            run.hanoi(4, start.group(1), start.group(2), start.group(3), List.of());
            return run;
        }

        void hanoi(int d, String from, String to, String via, List<String> live) {
            String own = " %d %s %s %s ".formatted(d, from, to, via);
            List<String> stack = Stream.concat(
                            live.stream(), Stream.of("hanoi(%d, %s, %s, %s)".formatted(d, from, to, via)))
                    .toList();

            rows.add(rows.size() + 1 + " enter" + own + output.size());
            if (d > 0) {
                hanoi(d - 1, from, via, to, stack);
                output.add("Move disk " + d + " from " + from + " to " + to);
                stacks.add(String.join("\n", stack));
                rows.add(rows.size() + 1 + " move" + own + output.size() + " " + output.get(output.size() - 1));
                hanoi(d - 1, via, to, from, stack);
            }
            rows.add(rows.size() + 1 + " return" + own + output.size());
        }
    }

    private static List<String> rowsIn(String key) {
        return key.lines()
                .filter(line -> line.matches("\\d+ (enter|move|return) .*"))
                .map(line -> line.replace(" -", ""))
                .toList();
    }

    private static MatchResult find(String pattern, String text) {
        return Pattern.compile(pattern.replace(" ", "\\s+"))
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError(pattern + " in " + text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a4", "letter"})
    void everyKeyAgreesWithAnIndependentDryRun(String paper) throws IOException {
        assertThat(hanoi(
                        "worksheet 4 --copies 8 --seed x --questions dry-run,output,stack,counts -o s.pdf --key k.pdf --paper "
                                + paper))
                .isEqualTo(new Outcome(0, "", ""));
        List<String> keys =
                List.of(String.join("\n", pagesOf("k.pdf", 36)).split("(?=Recursion worksheet: answer key)", 0));
        assertThat(keys).hasSize(8);
        for (String key : keys) {
            assertThat(rowsIn(key)).isEqualTo(ByHand.of("dry run of", key).rows.subList(0, 14));
            assertThat(key)
                    .contains(String.join(
                            "\n", ByHand.of("output when", key).output.subList(0, 8)));
            int move = Integer.parseInt(find("moment of move (\\d+)", key).group(1));
            assertThat(key).contains(ByHand.of("call stack of", key).stacks.get(move - 1) + "\n");
            assertThat(key).contains("calls 31 moves 15 most on the stack 5");
        }
        List<String> pages = pagesOf("s.pdf", 36);
        assertThat(pages.stream().filter(page -> page.contains("Page 1 of")))
                .hasSize(8)
                .allMatch(page -> page.startsWith("Recursion worksheet\nName") && page.contains("moves++;"));
        assertThat(pages)
                .allMatch(page -> page.contains("Version 3"))
                .noneMatch(page -> page.contains("calls 31") || page.contains("clear the way"));
    }

    @Test
    void aLongTableHasItsHeaderOnEveryPageAndLosesNoRow() throws IOException {
        hanoi("worksheet 4 --questions dry-run --key k.pdf");
        List<String> pages = pagesOf("k.pdf", 36);
        ByHand run = ByHand.of("dry run of", pages.get(0));
        assertThat(pages)
                .hasSizeGreaterThan(1)
                .allMatch(page -> page.contains("step event d from to via moves output"));
        assertThat(rowsIn(String.join("\n", pages))).isEqualTo(run.rows);
        assertThat(pages.get(0)).as("a dash for no output").contains(run.rows.get(1) + " -\n");
    }

    @Test
    void theSameSeedGivesTheSameBytesAndACodeGivesALostKey() throws IOException {
        hanoi("worksheet 3 --copies 3 --seed 5 -o a.pdf --key k.html");
        hanoi("worksheet 3 --copies 3 --seed 5 -o b.pdf");
        assertThat(folder.resolve("b.pdf")).hasSameBinaryContentAs(folder.resolve("a.pdf"));
        List<String> pages = pagesOf("a.pdf", 36);
        assertThat(hanoi("worksheet 3 --key lost.html --code "
                                + find("Version (\\S+)", pages.get(pages.size() - 1))
                                        .group(1))
                        .code())
                .isZero();
        String lost = Files.readString(folder.resolve("lost.html"));
        assertThat(Files.readString(folder.resolve("k.html"))).endsWith(lost.substring(lost.indexOf("<p>Version")));
    }

    @Test
    void namesAndTitlesStayTextAndNothingLongIsCut() throws IOException {
        String name = "W".repeat(60);
        assertThat(hanoi(
                                "worksheet 3 -o s.html --key k.pdf --pegs <b>,Ωмега," + name,
                                "--title",
                                "<script>Türme & " + "long ".repeat(30))
                        .code())
                .isZero();
        assertThat(Files.readString(folder.resolve("s.html")))
                .contains("&lt;script&gt;Türme &amp;", "hanoi(3, &lt;b&gt;, ", "Ωмега")
                .doesNotContain("<script", "src=", "href=");
        assertThat(pagesOf("k.pdf", 36).get(0))
                .startsWith("<script>Türme & long")
                .contains("Ωмега");
    }

    @Test
    void itSaysWhatItLeftOutAndWhenVersionsRunShort() throws IOException {
        Outcome outcome = hanoi("worksheet example:lab --questions counts,array --copies 3 -o s.pdf --one-sided");
        assertThat(outcome.err()).contains("are left out: array", "Only 1 different version exists");
        assertThat(pagesOf("s.pdf", 36).stream().filter(page -> page.contains("Page 1 of")))
                .hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3", "example:factorial --paper letter", "example:merge-sort", "example:bug-one"})
    void everyCopyOfTheUsualSheetHasTwoPages(String subject) throws IOException {
        assertThat(hanoi("worksheet " + subject + " --copies 5 -o s.pdf").code())
                .isZero();
        List<String> pages = pagesOf("s.pdf", 36);
        assertThat(pages).hasSize(10);
        IntStream.range(0, 10)
                .forEach(page -> assertThat(pages.get(page)).contains("Page " + (page % 2 + 1) + " of 2"));
    }

    @Test
    void aCopyOfOnePageIsFollowedByABlankOneUnlessItIsPrintedOnOneSide() throws IOException {
        hanoi("worksheet 3 --questions stack --copies 3 -o two.pdf");
        hanoi("worksheet 3 --questions stack --copies 3 -o one.pdf --one-sided");
        assertThat(pagesOf("two.pdf", 36)).extracting(String::isBlank).containsExactly(false, true, false, true, false);
        assertThat(pagesOf("one.pdf", 36)).hasSize(3);
    }

    @Test
    void choicesAndAMissingLineAreAnsweredOnlyInTheKey() throws IOException {
        hanoi("worksheet example:reverse --questions choice,missing-line -o s.html --key k.pdf");
        hanoi("worksheet example:reverse --questions choice,missing-line -o s.pdf --key k.html");
        String line =
                find("(return .*;) or any line", pagesOf("k.pdf", 36).get(0)).group(1);
        for (String key : List.of(pagesOf("k.pdf", 36).get(0), Files.readString(folder.resolve("k.html")))) {
            assertThat(key).contains(line, "joins the parts in the wrong order");
        }
        for (String sheet : List.of(pagesOf("s.pdf", 36).get(0), Files.readString(folder.resolve("s.html")))) {
            assertThat(sheet).contains("\"pots\"", "Complete the missing line").doesNotContain(line, "wrong order");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-o s.pdf --key old.pdf            | old.pdf already exists",
                "-o s.pdf --key gone/k.pdf         | its folder does not exist",
                "-o s.pdf --key k.docx             | .pdf or an .html",
                "-o s.pdf --key s.pdf              | two different files",
                "-o s.pdf --copies 201             | from 1 to 200",
                "-o s.pdf --questions sums         | next-call",
                "-o s.pdf --code 1AAAA-AAAAA       | mistyped"
            })
    void badInputWritesNeitherFile(String options, String cause) throws IOException {
        Files.writeString(folder.resolve("old.pdf"), "old");
        Outcome outcome = hanoi("worksheet 3 " + options);
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains(cause).hasLineCount(1);
        assertThat(folder.toFile().list()).containsExactly("old.pdf");
    }

    @ParameterizedTest
    @CsvSource({"'', 12", "--versions 20, 20"})
    void theKeyHasAPageForEachVersionAndEachPageOfASheetHasItsListing(String option, int versions) throws IOException {
        hanoi(("worksheet 3 --copies 30 -o s.pdf --key k.pdf " + option).strip());
        assertThat(pagesOf("k.pdf", 36)).hasSize(versions).allMatch(page -> page.contains("Marks: 1 for"));
        assertThat(pagesOf("s.pdf", 36)).hasSize(60).allMatch(page -> page.contains("moves++;"));
    }
}

package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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
        final Map<Integer, List<String>> callsMade = new HashMap<>();
        int calls;

        void hanoi(int d, String from, String to, String via, int caller, List<String> live) {
            int call = ++calls;
            String own = " %d %d %d %d %s %s %s ".formatted(call, caller, live.size() + 1, d, from, to, via);
            List<String> stack = Stream.concat(
                            live.stream(), Stream.of("hanoi(%d, %s, %s, %s)".formatted(d, from, to, via)))
                    .toList();
            callsMade
                    .computeIfAbsent(caller, key -> new ArrayList<>())
                    .add("d %d from %s to %s via %s".formatted(d, from, to, via));
            rows.add(rows.size() + 1 + " enter" + own + output.size());
            if (d > 0) {
                hanoi(d - 1, from, via, to, call, stack);
                output.add("Move disk " + d + " from " + from + " to " + to);
                stacks.add(String.join("\n", stack));
                rows.add(rows.size() + 1 + " move" + own + output.size() + " " + output.get(output.size() - 1));
                hanoi(d - 1, via, to, from, call, stack);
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
        assertThat(hanoi("worksheet 4 --copies 8 --seed x -o s.pdf --key k.pdf --paper " + paper))
                .isEqualTo(new Outcome(0, "", ""));
        List<String> keys =
                List.of(String.join("\n", pagesOf("k.pdf", 36)).split("(?=Recursion worksheet: answer key)", 0));
        assertThat(keys).hasSize(8);
        for (String key : keys) {
            MatchResult start = find("call hanoi\\(4, (.), (.), (.)\\)", key);
            ByHand run = new ByHand();
            run.hanoi(4, start.group(1), start.group(2), start.group(3), 0, List.of());
            assertThat(run.rows).containsSequence(rowsIn(key));
            assertThat(rowsIn(key)).hasSize(17);
            assertThat(key)
                    .contains(
                            String.join("\n", run.output),
                            "calls 31 moves 15 greatest depth 5",
                            run.stacks.get(Integer.parseInt(find("moment of move (\\d+)", key)
                                                    .group(1))
                                            - 1) + "\n");
            assertThat(key)
                    .contains(run.callsMade
                            .get(Integer.parseInt(find("Call (\\d+), \\S+ \\S+ \\S+ \\S+ has just made its move", key)
                                    .group(1)))
                            .get(1));
            String returned =
                    find("Call (\\d+), \\S+ \\S+ \\S+ \\S+ has returned", key).group(1);
            assertThat(run.rows)
                    .anyMatch(row -> row.contains(" return " + returned + " "
                            + find("call number (\\d+)", key).group(1) + " "));
        }
        List<String> pages = pagesOf("s.pdf", 36);
        assertThat(pages.stream().filter(page -> page.contains("Page 1 of")))
                .hasSize(8)
                .allMatch(page -> page.startsWith("Recursion worksheet\nName") && page.contains("moves++;"));
        assertThat(pages)
                .allMatch(page -> page.contains("Version 1"))
                .noneMatch(page -> page.contains("calls 31") || page.contains("The spare peg that"));
    }

    @Test
    void aLongTableHasItsHeaderOnEveryPageAndLosesNoRow() throws IOException {
        hanoi("worksheet 4 --questions dry-run --key k.pdf");
        ByHand run = new ByHand();
        run.hanoi(4, "A", "C", "B", 0, List.of());
        List<String> pages = pagesOf("k.pdf", 36);
        assertThat(pages)
                .hasSizeGreaterThan(1)
                .allMatch(page -> page.contains("step event call caller depth d from to via moves output"));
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
        Outcome outcome = hanoi("worksheet example:gcd --questions counts,pegs --copies 3 -o s.pdf");
        assertThat(outcome.err()).contains("are left out: pegs", "Only 1 different version exists");
        assertThat(pagesOf("s.pdf", 36)).hasSize(3).allMatch(page -> page.contains("return gcd(b, a % b);"));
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
}

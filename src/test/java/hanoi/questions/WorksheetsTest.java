package hanoi.questions;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.export.paper.Handout;
import hanoi.marking.Example;
import hanoi.marking.Subject;
import hanoi.marking.Task;
import hanoi.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorksheetsTest {
    private static final Set<Kind> ALL = EnumSet.allOf(Kind.class);

    private static Worksheets of(int disks) {
        return Handout.worksheetsOf(new Subject.Solved(Puzzle.of(disks)));
    }

    private static Worksheets of(Example example) {
        return Handout.worksheetsOf(example.submission().open(Task.PLAIN));
    }

    private static String answersOf(Question.Answer answer) {
        if (answer instanceof Question.Grid grid) {
            return grid.rows().stream()
                    .map(row -> row.stream().map(WorksheetsTest::written).collect(joining(",")))
                    .collect(joining("\n"));
        }
        if (answer instanceof Question.Node node) {
            return written(node.label())
                    + node.children().stream().map(WorksheetsTest::answersOf).toList();
        }
        if (answer instanceof Question.Blanks blanks) {
            return blanks.blanks().stream()
                    .map(blank -> blank.label() + "=" + blank.answer())
                    .collect(joining(" "));
        }
        return answer instanceof Question.Lines lines
                ? String.join("\n", lines.lines())
                : ((Question.Position) answer).board().toString();
    }

    private static String written(Question.Cell cell) {
        return cell.asked() ? "<" + cell.text() + ">" : cell.text();
    }

    /** The file holds what these codes gave when they were first printed. It may never change: teachers keep the sheets. */
    @Test
    void aVersionCodeGivesTheQuestionsAndAnswersThatItAlwaysHas() throws IOException {
        Path file = Path.of("src/test/resources/version-codes.txt");
        StringBuilder now = new StringBuilder();
        for (String heading : Files.readAllLines(file).stream()
                .filter(line -> line.startsWith("== "))
                .toList()) {
            String[] words = heading.split(" ", -1);
            Sheet sheet = (words[1].matches("\\d+") ? of(Integer.parseInt(words[1])) : of(Example.valueOf(words[1])))
                    .withCode(words[2]);
            now.append(heading).append('\n').append(sheet.setting()).append('\n');
            sheet.questions()
                    .forEach(question -> now.append(question.text())
                            .append(" [")
                            .append(question.marks())
                            .append("]\n")
                            .append(answersOf(question.answer()))
                            .append('\n'));
        }
        assertThat(now.toString()).isNotEmpty().isEqualTo(Files.readString(file));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 64})
    void versionsDifferButAreEquallyHardAndEachComesBackFromItsCode(int disks) {
        List<Sheet> sheets = of(disks).different(ALL, 30, "7");
        assertThat(sheets)
                .hasSize(30)
                .isEqualTo(of(disks).different(ALL, 30, "7"))
                .isNotEqualTo(of(disks).different(ALL, 30, "8"));
        assertThat(sheets.stream().map(Sheet::questions)).doesNotHaveDuplicates();
        assertThat(sheets.stream().map(Sheet::setting).distinct()).hasSizeGreaterThan(5);
        assertThat(sheets.get(0).setting()).contains("hanoi(" + disks + ", A, C, B)");
        assertThat(sheets.stream()
                        .map(sheet -> sheet.questions().stream()
                                .map(question -> question.marks() + "/"
                                        + answersOf(question.answer())
                                                .chars()
                                                .filter(c -> c == '<' || c == '\n')
                                                .count())
                                .toList())
                        .distinct())
                .hasSize(1);
        assertThat(sheets)
                .allSatisfy(sheet -> assertThat(of(disks)
                                .withCode(sheet.code().toLowerCase(Locale.ROOT).replace('0', 'o')))
                        .isEqualTo(sheet));
        assertThatThrownBy(() -> of(4).withCode(sheets.get(0).code())).hasMessageContaining("another subject");
    }

    @Test
    void aKindThatDoesNotFitIsLeftOut() {
        assertThat(of(3).fitting()).hasSize(10).doesNotContain(Kind.RETURNS, Kind.WRONG_LINE);
        assertThat(of(Example.FACTORIAL).fitting())
                .contains(Kind.RETURNS, Kind.TREE, Kind.STACK)
                .doesNotContain(Kind.PEGS, Kind.WRONG_LINE);
        assertThat(of(Example.ITERATIVE).fitting()).containsExactly(Kind.OUTPUT, Kind.PEGS, Kind.VARIABLES);
        assertThat(of(Example.BUG_THREE).fitting()).contains(Kind.WRONG_LINE).doesNotContain(Kind.COUNTS);
        assertThatThrownBy(() -> of(3).different(Set.of(Kind.RETURNS), 1, "1")).hasMessageContaining("next-call");
    }

    @Test
    void theListingKeepsBackThePurposesThatAreAskedFor() {
        Function<Kind, String> listing = kind -> String.join(
                "\n",
                of(Example.FIBONACCI)
                        .different(Set.of(kind), 1, "1")
                        .get(0)
                        .listings()
                        .get(0)
                        .lines()
                        .values());
        assertThat(listing.apply(Kind.COUNTS)).contains("the term before", "which term is wanted");
        assertThat(listing.apply(Kind.VARIABLES))
                .contains("int last = fib(n - 1);")
                .doesNotContain("the term before", "which term is wanted");
    }

    @Test
    void theWrongLineIsTheDiagnosedOne() {
        assertThat(answersOf(of(Example.BUG_ONE)
                        .different(Set.of(Kind.WRONG_LINE), 1, "1")
                        .get(0)
                        .questions()
                        .get(0)
                        .answer()))
                .startsWith("Line 9 of FindTheBug1.java.")
                .endsWith("exchanged. It should be hanoi(n - 1, via, to, from).");
    }
}

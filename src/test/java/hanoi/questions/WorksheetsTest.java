package hanoi.questions;

import static hanoi.Answers.answersOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.Recordings;
import hanoi.puzzle.Puzzle;
import hanoi.subject.Example;
import hanoi.subject.Subject;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorksheetsTest {
    private static final Set<QuestionKind> ALL = EnumSet.allOf(QuestionKind.class);

    private static Worksheets of(int disks) {
        return Worksheets.of(new Subject.Lesson(Puzzle.of(disks)));
    }

    private static Worksheets of(Example example) {
        return Worksheets.of(Recordings.of(example));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 64})
    void versionsDifferButAreEquallyHardAndEachComesBackFromItsCode(int disks) {
        List<Sheet> sheets = of(disks).versions(ALL, 30, "7");
        assertThat(sheets)
                .hasSize(30)
                .isEqualTo(of(disks).versions(ALL, 30, "7"))
                .isNotEqualTo(of(disks).versions(ALL, 30, "8"));
        assertThat(sheets.stream().map(Sheet::questions)).doesNotHaveDuplicates();
        assertThat(sheets.stream().map(Sheet::introduction).distinct()).hasSizeGreaterThan(5);
        assertThat(sheets.get(0).introduction()).contains("hanoi(" + disks + ", A, C, B)");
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
        assertThat(of(3).availableKinds()).hasSize(10).doesNotContain(QuestionKind.RETURNS, QuestionKind.WRONG_LINE);
        assertThat(of(Example.FACTORIAL).availableKinds())
                .contains(QuestionKind.RETURNS, QuestionKind.TREE, QuestionKind.STACK)
                .doesNotContain(QuestionKind.PEGS, QuestionKind.WRONG_LINE);
        assertThat(of(Example.ITERATIVE).availableKinds())
                .containsExactly(QuestionKind.OUTPUT, QuestionKind.PEGS, QuestionKind.VARIABLES);
        assertThat(of(Example.BUG_THREE).availableKinds())
                .contains(QuestionKind.WRONG_LINE)
                .doesNotContain(QuestionKind.COUNTS);
        assertThatThrownBy(() -> of(3).versions(Set.of(QuestionKind.RETURNS), 1, "1"))
                .hasMessageContaining("next-call");
    }

    @Test
    void theListingKeepsBackThePurposesThatAreAskedFor() {
        Function<QuestionKind, String> listing = kind -> String.join(
                "\n",
                of(Example.FIBONACCI)
                        .versions(Set.of(kind), 1, "1")
                        .get(0)
                        .listings()
                        .get(0)
                        .lines()
                        .values());
        assertThat(listing.apply(QuestionKind.COUNTS)).contains("the term before", "which term is wanted");
        assertThat(listing.apply(QuestionKind.VARIABLES))
                .contains("int last = fib(n - 1);")
                .doesNotContain("the term before", "which term is wanted");
    }

    @Test
    void theWrongLineIsTheDiagnosedOne() {
        assertThat(answersOf(of(Example.BUG_ONE)
                        .versions(Set.of(QuestionKind.WRONG_LINE), 1, "1")
                        .get(0)
                        .questions()
                        .get(0)
                        .answer()))
                .startsWith("Line 9 of FindTheBug1.java.")
                .endsWith("exchanged. It should be hanoi(n - 1, via, to, from).");
    }
}

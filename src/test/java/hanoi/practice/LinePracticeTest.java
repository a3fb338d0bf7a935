package hanoi.practice;

import static hanoi.Fixtures.big;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.playback.Playback;
import hanoi.puzzle.Run;
import hanoi.questions.Question;
import hanoi.questions.predict.Prompt;
import hanoi.table.Column;
import hanoi.table.DryRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinePracticeTest {
    private static Run sample(String name) {
        return Recordings.of(Path.of("src/test/resources/tracing", name + ".java"))
                .run();
    }

    private static List<String> answersTo(Prediction prediction) {
        List<String> all = new ArrayList<>();
        for (; prediction.prompt().isPresent(); prediction.next()) {
            List<Question.Blank> blanks = prediction.prompt().get().blanks();
            blanks.forEach(blank -> all.add(blank.label() + " " + blank.answer()));
            assertThat(prediction.answer(
                            blanks.stream().map(Question.Blank::answer).toList()))
                    .isTrue();
        }
        return all;
    }

    private static void type(Drill drill, int row, String column, String text) {
        drill.type(row, drill.columns().stream().map(Column::name).toList().indexOf(column), text);
        drill.leave(row);
    }

    @Test
    void predictByLineAsksForTestsValuesAndResults() {
        assertThat(answersTo(new Prediction(new Playback(sample("locals"), ZERO), DryRun.Kind.LINE)))
                .startsWith("lo == hi is false", "guess = 5", "square = 25", "square > goal is false")
                .endsWith("returns 5", "prints 5");
    }

    @Test
    void predictOnTheWorkingTakesASumForItsValue() {
        Playback playback = new Playback(sample("working"), big(5));
        Prediction prediction = new Prediction(playback, DryRun.Kind.WORKING);
        assertThat(prediction.prompt().orElseThrow().question().text())
                .isEqualTo("Call 3: weigh(2) = weigh(0) * 3 - 2. What does it return?");
        assertThat(prediction.answer(List.of("5 * 3 - 1"))).isFalse();
        assertThat(prediction.answer(List.of("15 - 2"))).isTrue();
        assertThat(playback.snapshot().step().number()).isEqualTo(big(6));
    }

    @Test
    void theFirstOfTwoPrintsIsAccepted() {
        Run run = sample("mergedprint");
        Prompt prompt = Prompt.at(run, run.trace().stepAt(big(3))).get(0);
        assertThat(Stream.of("<", "<>", ">").map(typed -> prompt.accepts(List.of(typed))))
                .containsExactly(true, true, false);

        Drill drill = new Drill(run.trace(), DryRun.Kind.STEP);
        type(drill, 3, "output", "<");
        assertThat(drill.isMarkedWrong(3, drill.columns().size() - 1)).isFalse();
    }

    @Test
    void theDrillMarksTheArrayAsItIsAtThatStep() {
        Drill drill = new Drill(sample("stalearray").trace(), DryRun.Kind.STEP);
        type(drill, 7, "v", "{2,4,6}");
        type(drill, 6, "v", "[1, 2, 3]");
        assertThat(List.of(drill.isMarkedWrong(7, 5), drill.isMarkedWrong(6, 5)))
                .containsExactly(false, true);
    }

    @Test
    void noWorkedRowGivesTheResultAway() {
        for (DryRun.Kind kind : DryRun.Kind.values()) {
            Drill drill = new Drill(sample("working").trace(), kind);
            for (int row = 0; row < drill.rows(); row++) {
                for (int column = 0; column < drill.columns().size(); column++) {
                    assertThat(drill.textAt(row, column)).doesNotContain("99", "35");
                }
            }
        }
    }

    @Test
    void theDrillWorksByLineAndOnTheWorking() {
        Drill lines = new Drill(sample("locals").trace(), DryRun.Kind.LINE);
        type(lines, 1, "test", "false");
        type(lines, 2, "guess", "11 / 2");
        type(lines, 3, "square", "10");
        assertThat(Stream.of(0, 1, 2, 3).map(lines::markOf))
                .containsExactly(Drill.Mark.GIVEN, Drill.Mark.RIGHT, Drill.Mark.RIGHT, Drill.Mark.WRONG);

        Drill working = new Drill(sample("working").trace(), DryRun.Kind.WORKING);
        type(working, 0, "substituted", "35*3-6");
        type(working, 0, "returns", "99");
        assertThat(working.finish()).startsWith("1 of 4 rows right.");
    }
}

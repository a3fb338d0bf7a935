package hanoi.playback;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Fixtures;
import hanoi.Recordings;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import hanoi.trace.Detail;
import hanoi.trace.Moment;
import hanoi.trace.Note;
import hanoi.trace.Position;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SourceMarksTest {
    private static List<String> notesAt(Run run, Position position) {
        Snapshot now = Snapshot.at(run, position);
        return SourceMarks.of(now, SourceMarks.runningLine(now).file()).notes().values().stream()
                .flatMap(List::stream)
                .map(Note::brief)
                .toList();
    }

    @Test
    void aValueGoesFromBesideItsLineWhenItsVariableChanges() {
        Run run = Recordings.of(Example.MERGE_SORT).run();
        assertThat(notesAt(run, new Position(BigInteger.TEN, 7))).contains("i = 0", "j = 2");
        assertThat(notesAt(run, new Position(BigInteger.TEN, 10)))
                .contains("j = 2", "k = 1")
                .doesNotContain("i = 0");
    }

    @ParameterizedTest
    @EnumSource(Example.class)
    void aValueIsShownWhenItsLineHasJustSetIt(Example example) {
        Run run = Recordings.of(example).run();
        Detail detail = run.trace().detail().orElseThrow();
        for (int row = 1; row <= Math.min(300, detail.rows().intValue()); row++) {
            Moment moment = detail.row(Fixtures.big(row));
            List<Note> set = moment.notes().stream()
                    .filter(note -> note.kind() == Note.Kind.ASSIGNMENT)
                    .toList();
            if (moment.position().isLine() && !set.isEmpty()) {
                assertThat(notesAt(run, moment.position()))
                        .contains(set.get(set.size() - 1).brief());
            }
        }
    }
}

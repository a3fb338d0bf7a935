package hanoi.marking;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.grading.Report;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Solver;
import hanoi.subject.RunOptions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallTowersTest {
    private static Report solved(int disks) {
        StringBuilder moves = new StringBuilder();
        new Solver(move -> moves.append(move.from().index() + 1)
                        .append(" -> ")
                        .append(move.to().index() + 1)
                        .append('\n'))
                .hanoi(disks, Peg.LEFT, Peg.RIGHT, Peg.MIDDLE);
        return Programs.check(Programs.list(moves.toString()), RunOptions.DEFAULT);
    }

    @ParameterizedTest
    @CsvSource({"2, 3 3, true", "3, 4 4, true", "3, 3 4, false", "2, 2 2, false", "4, 3 3, false", "2, 3, true"})
    void aTowerIsDoubtedIfMostOfTheClassHasALargerOne(int own, String others, boolean isDoubted) {
        List<Report> reports = Stream.of((own + " " + others).split(" "))
                .map(disks -> solved(Integer.parseInt(disks)))
                .toList();

        assertThat(new SmallTowers(reports).doubtAbout(reports.get(0)).isPresent())
                .isEqualTo(isDoubted);
    }
}

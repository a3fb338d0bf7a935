package hanoi.export;

import static hanoi.Fixtures.anyPuzzle;
import static hanoi.Fixtures.big;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Solver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MoveStreamTest {
    @Property(seed = "4", tries = 60)
    void theFastPrinterEqualsThePlainRecursion(
            @ForAll @IntRange(min = 1, max = 13) int disks, @ForAll MoveStyle style, @ForAll Random random)
            throws IOException {
        Puzzle any = anyPuzzle(disks, random);
        Puzzle puzzle = new Puzzle(disks, new PegNames("左", "middle", "ü"), any.from(), any.to());
        StringBuilder plain = new StringBuilder();
        new Solver(move -> plain.append(style.line(move, puzzle.names())))
                .hanoi(disks, puzzle.from(), puzzle.to(), puzzle.via());
        ByteArrayOutputStream fast = new ByteArrayOutputStream();
        BigInteger counted = MoveStream.write(puzzle, style, fast);
        assertThat(fast.toString(UTF_8)).isEqualTo(plain.toString());
        assertThat(counted).isEqualTo(big(plain.toString().lines().count()));
    }
}

import java.util.*;
import java.util.stream.*;

class NQueens {
    static int[] queens(int n) {
        return extend(new int[0], n).orElse(null);
    }
    static Optional<int[]> extend(int[] placed, int n) {
        int row = placed.length;
        if (row == n) return Optional.of(placed);
        return IntStream.range(0, n).map(i -> (i + n / 2) % n)
            .filter(c -> IntStream.range(0, row).noneMatch(r -> placed[r] == c || Math.abs(placed[r] - c) == row - r))
            .mapToObj(c -> {
                int[] next = Arrays.copyOf(placed, row + 1);
                next[row] = c;
                return extend(next, n);
            })
            .filter(Optional::isPresent).map(Optional::get).findFirst();
    }
}

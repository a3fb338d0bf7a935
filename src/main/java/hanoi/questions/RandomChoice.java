package hanoi.questions;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Choices that depend on {@link Random#nextInt(int)} alone, whose results Java promises never to change. */
public final class RandomChoice {
    private RandomChoice() {}

    /** The seed is scrambled, because seeds that are close together give similar first numbers. */
    public static Random seeded(long seed) {
        return new Random((seed * 0x9E3779B97F4A7C15L) >>> 16);
    }

    public static <T> List<T> some(List<T> all, int count, Random random) {
        List<T> left = new ArrayList<>(all);
        return IntStream.range(0, count)
                .mapToObj(i -> left.remove(random.nextInt(left.size())))
                .toList();
    }

    public static <T> Optional<T> one(List<T> all, Random random) {
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(random.nextInt(all.size())));
    }

    /** The items at the most common level of difficulty. In a tie, the higher level wins. */
    public static <T> List<T> ofCommonestLevel(List<T> all, ToIntFunction<T> level) {
        Map<Integer, List<T>> byLevel =
                all.stream().collect(Collectors.groupingBy(level::applyAsInt, TreeMap::new, Collectors.toList()));
        return byLevel.values().stream()
                .reduce((lower, higher) -> higher.size() >= lower.size() ? higher : lower)
                .orElse(List.of());
    }
}

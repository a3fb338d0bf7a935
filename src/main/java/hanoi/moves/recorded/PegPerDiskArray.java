package hanoi.moves.recorded;

import hanoi.recorder.DataWrites;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Reads the writes to one array as the peg of each disk: the cell is the disk, and its value is the peg. */
final class PegPerDiskArray {
    private PegPerDiskArray() {}

    /**
     * Empty if the first {@code count} writes do not show one tower.
     *
     * @param isFilled whether the first write to each cell gives its start, and not Java's 0
     * @param disks how many the solver is called with, or 0
     */
    static Optional<DataTower> read(DataWrites writes, int holder, int count, boolean isFilled, int disks) {
        int[] own = IntStream.range(0, count)
                .filter(write -> writes.holderOf(write) == holder)
                .toArray();
        Map<Integer, Integer> starts = new HashMap<>();
        SortedSet<Integer> moved = new TreeSet<>();
        Set<Integer> values = new HashSet<>();
        for (int write : own) {
            int start = starts.computeIfAbsent(
                    writes.slotOf(write), slot -> isFilled ? writes.valueOf(write) : DataWrites.ZERO_CODE);
            if (writes.valueOf(write) != start) {
                moved.add(writes.slotOf(write));
                values.addAll(List.of(start, writes.valueOf(write)));
            }
        }
        if (moved.isEmpty()
                || values.size() > 3
                || moved.stream().map(starts::get).distinct().count() > 1) {
            return Optional.empty();
        }
        List<Integer> pegs =
                values.stream().sorted(Comparator.comparing(writes::textOf)).toList();
        int first = moved.first();
        int last = moved.last();
        // A disk that never moves is still there. Only one spare cell is taken to be no disk.
        int missing = (disks > 0 ? disks : writes.lengthOf(holder) - 1) - (last - first + 1);
        if (missing > 0) {
            first = first <= 1 ? first : Math.max(0, first - missing);
            last = first + (moved.last() - moved.first()) + missing;
        }
        DiskPlaces places = new DiskPlaces();
        for (int slot = first; slot <= last; slot++) {
            if (!places.put(slot, pegs.indexOf(starts.get(moved.first())), 0)) {
                return Optional.empty();
            }
        }
        for (int write : own) {
            if (moved.contains(writes.slotOf(write))) {
                places.put(writes.slotOf(write), pegs.indexOf(writes.valueOf(write)), write);
            }
        }
        List<String> names = pegs.stream().map(writes::textOf).toList();
        return names.stream().anyMatch(name -> !name.matches("[\\p{L}\\d][\\p{L}\\d _(),]*"))
                ? Optional.empty()
                : Optional.of(DataTower.of(places, places.disks, names, false));
    }
}

package hanoi.marking;

import hanoi.grading.Criterion;
import hanoi.grading.Report;
import hanoi.text.Message;
import hanoi.text.Numbers;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A list that stops early can be a perfect solution for fewer disks. Unless the task says how many, only the rest of the class shows that. */
final class SmallTowers {
    /** Teachers set at least this many disks. A program that asks for the number is counted with this many. */
    private static final int USUAL_DISKS = 3;

    private final List<Integer> sizes;
    private final int commonest;

    SmallTowers(List<Report> reports) {
        sizes = reports.stream()
                .filter(report -> report.disks().isPresent())
                .map(SmallTowers::sizeOf)
                .sorted()
                .toList();
        // Of two sizes that are equally common, the smaller one counts.
        commonest = sizes.stream()
                .distinct()
                .max(Comparator.comparingInt(size -> Collections.frequency(sizes, size)))
                .orElse(0);
    }

    private static int sizeOf(Report report) {
        return report.has(Report.Trait.DISKS_CHOSEN_BY_US)
                ? USUAL_DISKS
                : report.disks().orElseThrow();
    }

    /** Why this report's points for a finished tower cannot be trusted. */
    Optional<Message> doubtAbout(Report report) {
        if (Criterion.FINISHED.shareMetBy(report).orElse(0) < 1 || report.has(Report.Trait.DISKS_CHOSEN_BY_US)) {
            return Optional.empty();
        }
        int size = sizeOf(report);
        long larger = sizes.stream().filter(other -> other > size).count();
        if (2 * larger < Math.max(1, sizes.size()) || size >= Math.max(USUAL_DISKS, commonest)) {
            return Optional.empty();
        }
        return Optional.of(Message.of("Its tower has " + Numbers.plural(size, "disk")
                        + ", and most of the class's have more. Give it a score, or set the number of disks")
                .flag("--disks")
                .then("."));
    }
}

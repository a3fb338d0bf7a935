package hanoi.fix;

import hanoi.fix.edits.Change;
import hanoi.fix.edits.Edit;
import hanoi.fix.edits.MistakeKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Joins edits, for a mistake that one edit does not mend. */
final class EditPairs {
    /** A pair is tried only after single edits that cost as much as its dearer half. */
    private static final int COST_OF_A_SECOND_PLACE = 5;

    private static final int MAX_COST_OF_A_REPEATED_EDIT = 16;
    private static final int MAX_EXCHANGES = 15;
    private static final int MAX_PAIRS = 3500;

    /** How many edits of each sort are joined. */
    record Breadth(int promising, int partners, int cheapest) {
        static final Breadth NARROW = new Breadth(3, 60, 20);
        static final Breadth WIDE = new Breadth(8, 250, 100);
    }

    private EditPairs() {}

    /** One mistake at several places: the same change or its reverse, at all of them and at every two of them. */
    static List<Edit> repeated(List<Edit> edits) {
        Map<Set<String>, List<Edit>> alike = new LinkedHashMap<>();
        for (Edit edit : edits) {
            Change change = edit.changes().get(0).narrowed();
            if (edit.cost() <= MAX_COST_OF_A_REPEATED_EDIT
                    && edit.changes().size() == 1
                    && !edit.changes().get(0).oldText().isEmpty()) {
                alike.computeIfAbsent(Set.copyOf(List.of(change.oldText(), change.text())), any -> new ArrayList<>())
                        .add(edit);
            }
        }
        List<Edit> joined = new ArrayList<>();
        // A student who has the order of the parameters wrong has it wrong in each call, though in different ways.
        List<Edit> exchanges = edits.stream()
                .filter(edit -> edit.kind() == MistakeKind.EXCHANGED_ARGUMENTS)
                .limit(MAX_EXCHANGES)
                .toList();
        for (Edit first : exchanges) {
            exchanges.stream()
                    .filter(second -> first.changes().get(0).start()
                            < second.changes().get(0).start())
                    .forEach(second -> first.and(second, (first.cost() + second.cost()) / 2 + COST_OF_A_SECOND_PLACE)
                            .ifPresent(joined::add));
        }
        for (List<Edit> group : alike.values()) {
            group.sort(Comparator.comparingInt(edit -> edit.changes().get(0).start()));
            int cost = group.stream().mapToInt(Edit::cost).max().orElseThrow() + COST_OF_A_SECOND_PLACE;
            Optional<Edit> all = Optional.of(group.get(0));
            for (int i = 1; i < group.size(); i++) {
                Edit next = group.get(i);
                all = all.flatMap(some -> some.and(next, cost + 1));
                for (Edit earlier : group.size() <= 4 ? group.subList(0, i) : List.<Edit>of()) {
                    earlier.and(next, cost).ifPresent(joined::add);
                }
            }
            all.filter(any -> group.size() > 2).ifPresent(joined::add);
        }
        return joined;
    }

    /**
     * The cheapest first: each of the most promising edits with many others, and each two of the cheapest edits.
     *
     * @param promising the edits that mend some cases, and how many
     */
    static List<Edit> of(List<Edit> edits, Map<Edit, Integer> promising, Breadth breadth) {
        Map<Set<Change>, Edit> pairs = new LinkedHashMap<>();
        promising.keySet().stream()
                .sorted(Comparator.comparingInt(edit -> edit.cost() - 4 * promising.getOrDefault(edit, 0)))
                .limit(breadth.promising)
                .forEach(first ->
                        edits.stream().limit(breadth.partners).forEach(second -> add(first, second, 0, pairs)));
        for (int i = 0; i < Math.min(edits.size(), breadth.cheapest); i++) {
            for (Edit earlier : edits.subList(0, i)) {
                add(earlier, edits.get(i), earlier.kind() == edits.get(i).kind() ? 0 : COST_OF_A_SECOND_PLACE, pairs);
            }
        }
        return pairs.values().stream()
                .limit(MAX_PAIRS)
                .sorted(Comparator.comparingInt(Edit::cost))
                .toList();
    }

    private static void add(Edit first, Edit second, int more, Map<Set<Change>, Edit> pairs) {
        first.and(second, first.cost() + second.cost() + more)
                .ifPresent(pair -> pairs.putIfAbsent(Set.copyOf(pair.changes()), pair));
    }
}

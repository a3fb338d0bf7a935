package hanoi.grading.reference;

import hanoi.recorder.child.protocol.CaseReply;
import hanoi.subject.CaseOutcome;
import hanoi.trace.Contents;
import hanoi.trace.Value;
import hanoi.values.Quoting;
import hanoi.values.ValueTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What a model's run shows about its task, and so about the cases that we may make up for it. */
final class ModelEvidence {
    private static final int MAX_HEIGHT = 100;

    private ModelEvidence() {}

    /** Whether it returns one of the items that it was given, as a method for the largest does. Negative items are then part of the task. */
    static boolean picksAnItem(Case each) {
        CaseOutcome.Returned run = each.model().returned().orElse(null);
        ValueTree result = run == null ? null : run.after().get(CaseReply.RESULT);
        return run != null
                && result != null
                && run.before().values().stream()
                        .flatMap(argument -> argument.parts().stream())
                        .anyMatch(part -> part.values().contains(result.root()));
    }

    /** Whether it is given a binary tree of numbers that is no search tree. */
    static boolean hasUnorderedTree(Case each) {
        return each.model().returned().stream()
                .flatMap(run -> run.before().values().stream())
                .anyMatch(tree -> {
                    List<Long> keys = new ArrayList<>();
                    addInOrder(tree.root(), tree, keys, 0);
                    return !keys.equals(keys.stream().sorted().toList());
                });
    }

    private static void addInOrder(Value value, ValueTree tree, List<Long> keys, int depth) {
        Contents node =
                value instanceof Value.Reference reference ? tree.parts().get(reference.id()) : null;
        // A node's number comes before its two links.
        if (node != null
                && depth < MAX_HEIGHT
                && node.names().size() == 3
                && node.values().get(0) instanceof Value.Plain key
                && key.kind() == Value.Kind.INT) {
            int left = node.names().get(1).startsWith("r") ? 2 : 1;
            addInOrder(node.values().get(left), tree, keys, depth + 1);
            keys.add(Long.valueOf(key.text()));
            addInOrder(node.values().get(3 - left), tree, keys, depth + 1);
        }
    }

    /** Whether it lists something twice, as permutations of "aab" may. A right answer may then list it once. */
    static boolean listsSomethingTwice(Case each) {
        CaseOutcome.Returned run = each.model().returned().orElse(null);
        if (run == null) {
            return false;
        }
        ValueTree result = run.after().get(CaseReply.RESULT);
        List<String> items = run.output().lines().toList();
        if (result != null && !result.parts().isEmpty()) {
            items = result.parts().get(0).values().stream()
                    .filter(item -> item instanceof Value.Reference || ((Value.Plain) item).kind() == Value.Kind.STRING)
                    .map(item -> new ValueTree(item, result.parts(), false).text(Quoting.JAVA))
                    .toList();
        }
        return Set.copyOf(items).size() < items.size();
    }
}

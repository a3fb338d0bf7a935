package hanoi.recorder;

import hanoi.trace.Call;
import hanoi.trace.Contents;
import hanoi.trace.Value;
import hanoi.util.Lazy;
import hanoi.values.ValueTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a call's arguments short. An array or a list that the calls share is written as its name, or as what has changed in it. */
final class ArgumentLabels {
    private static final int MAX_CALLS_SAMPLED = 2000;
    private static final int MAX_SHOWN_LENGTH = 26;
    private static final int MAX_CHANGES = 2;

    private final Recording recording;
    private final EventStore store;
    private final boolean quotesText;
    private final boolean hasMoves;
    /** For each shared object, by its identity: the texts that it has at the first calls. */
    private final Lazy<Map<String, Set<String>>> textsOfObjects = new Lazy<>(this::sample);

    ArgumentLabels(Recording recording, boolean quotesText, boolean hasMoves) {
        this.hasMoves = hasMoves;
        this.recording = recording;
        this.quotesText = quotesText;
        store = recording.store;
    }

    List<String> of(Call call, boolean showsChanges) {
        int number = call.number().intValue();
        int caller = store.caller.get(number);
        int neighbour = caller > 0 || call.innerCalls().signum() == 0 ? caller : number + 1;
        List<String> theirs = neighbour == 0 ? List.of() : recording.identities(neighbour);
        List<String> own = recording.identities(number);
        List<String> labels = new ArrayList<>();
        for (int i = 0; i < own.size(); i++) {
            String text = call.arguments().get(i);
            String name = call.method().parameters().get(i);
            if (theirs.contains(own.get(i)) && isListOrMap(recording.argument(number, i))) {
                labels.add(showsChanges && quotesText ? ofShared(call, i) : name);
            } else if (!quotesText && isQuotedAnyway(call, i)) {
                labels.add('"' + text + '"');
            } else {
                labels.add(Call.visible(text));
            }
        }
        return labels;
    }

    private static boolean isListOrMap(ValueTree value) {
        return value.root() instanceof Value.Reference reference
                && value.contentsOf(reference).orElseThrow().shape() != Contents.Shape.OBJECT;
    }

    /**
     * Whether to quote this argument in a run that otherwise omits quotes. A string in a run without moves is not a
     * peg's name, so it keeps them.
     */
    private boolean isQuotedAnyway(Call call, int parameter) {
        return !hasMoves
                && recording
                        .methodOf(call.number().intValue())
                        .types()
                        .get(parameter)
                        .equals("String")
                && !call.arguments().get(parameter).equals("null");
    }

    /** A short list in full, or else its few cells that differ from the caller's, or else the parameter's name. */
    private String ofShared(Call call, int parameter) {
        int number = call.number().intValue();
        String name = call.method().parameters().get(parameter);
        String identity = recording.identities(number).get(parameter);
        Set<String> texts = textsOfObjects.get().getOrDefault(identity, Set.of());
        if (texts.size() > 1 && texts.stream().allMatch(each -> each.length() <= MAX_SHOWN_LENGTH)) {
            return call.arguments().get(parameter);
        }
        int caller = store.caller.get(number);
        if (caller == 0) {
            return name;
        }
        Cells before = new Cells(
                recording.argument(caller, recording.identities(caller).indexOf(identity)));
        List<String> changes = new Cells(recording.argument(number, parameter)).changesSince(before, name);
        return changes.isEmpty() || changes.size() > MAX_CHANGES ? name : String.join(" ", changes);
    }

    private Map<String, Set<String>> sample() {
        Map<String, Set<String>> texts = new HashMap<>();
        for (int call = 1; call <= Math.min(store.calls(), MAX_CALLS_SAMPLED); call++) {
            List<String> identities = recording.identities(call);
            List<String> arguments = recording.arguments(call, true);
            for (int i = 0; i < identities.size(); i++) {
                if (isListOrMap(recording.argument(call, i))) {
                    texts.computeIfAbsent(identities.get(i), key -> new HashSet<>())
                            .add(arguments.get(i));
                }
            }
        }
        return texts;
    }
}

package hanoi.recorder;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.trace.Call;
import hanoi.util.Lazy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a call's arguments short. An array or a list that the calls share is written as its name, or as what has changed in it. */
final class ArgumentLabels {
    private static final int MAX_CALLS_SAMPLED = 2000;
    private static final int MAX_SHOWN_LENGTH = 26;
    private static final int MAX_CHANGES = 2;
    /** A string, a char, a bracket, a comma, or any other part of a list. */
    private static final Pattern TOKEN =
            Pattern.compile("\"(\\\\.|[^\"])*+\"|'(\\\\.|[^'])'|[\\[\\],]|[^\\[\\], ][^\\[\\],]*");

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
            if (isListOrMap(own.get(i), text) && theirs.contains(own.get(i))) {
                labels.add(showsChanges && quotesText ? ofShared(name, own.get(i), text, caller) : name);
            } else if (!quotesText && isQuotedAnyway(call, i)) {
                labels.add('"' + text + '"');
            } else {
                labels.add(Call.visible(text));
            }
        }
        return labels;
    }

    private static boolean isListOrMap(String identity, String text) {
        return identity.indexOf(Protocol.IDENTITY) == 0 && (text.startsWith("[") || text.startsWith("{"));
    }

    /** A bare run may still have strings that are not the names of pegs. */
    private boolean isQuotedAnyway(Call call, int parameter) {
        return !hasMoves
                && recording
                        .methodOf(call.number().intValue())
                        .types()
                        .get(parameter)
                        .equals("String")
                && !call.arguments().get(parameter).equals("null");
    }

    private String ofShared(String name, String identity, String text, int caller) {
        Set<String> texts = textsOfObjects.get().getOrDefault(identity, Set.of());
        if (texts.size() > 1 && texts.stream().allMatch(each -> each.length() <= MAX_SHOWN_LENGTH)) {
            return text;
        }
        if (caller == 0 || !text.startsWith("[")) {
            return name;
        }
        Map<String, String> before = cellsOf(recording
                .arguments(caller, true)
                .get(recording.identities(caller).indexOf(identity)));
        boolean isCut = text.contains("…") || before.values().stream().anyMatch(cell -> cell.contains("…"));
        List<String> changes = cellsOf(text).entrySet().stream()
                .filter(cell -> !cell.getValue().equals(before.get(cell.getKey())))
                // A new row of a list of lists is more than the one cell that would be named.
                .filter(cell ->
                        before.containsKey(cell.getKey()) || !cell.getKey().contains("]["))
                .filter(cell -> !isCut
                        || (!before.getOrDefault(cell.getKey(), "…").contains("…")
                                && !cell.getValue().contains("…")))
                .map(cell -> name + cell.getKey() + "=" + cell.getValue())
                .toList();
        return changes.isEmpty() || changes.size() > MAX_CHANGES ? name : String.join(" ", changes);
    }

    /** By their indexes, such as {@code [1][2]}. Empty for a list of objects or maps, whose commas are not all its own. */
    private static Map<String, String> cellsOf(String list) {
        Map<String, String> cells = new LinkedHashMap<>();
        Deque<Integer> indexes = new ArrayDeque<>();
        for (String token :
                TOKEN.matcher(list).results().map(MatchResult::group).toList()) {
            if (token.equals("[")) {
                indexes.addLast(0);
            } else if (indexes.isEmpty() || token.matches("[^\"'].*[({].*|\\{.*")) {
                return Map.of();
            } else if (token.equals("]")) {
                indexes.removeLast();
            } else if (token.equals(",")) {
                indexes.addLast(indexes.removeLast() + 1);
            } else {
                cells.put(indexes.stream().map(index -> "[" + index + "]").collect(Collectors.joining()), token);
            }
        }
        return cells;
    }

    private Map<String, Set<String>> sample() {
        Map<String, Set<String>> texts = new HashMap<>();
        for (int call = 1; call <= Math.min(store.calls(), MAX_CALLS_SAMPLED); call++) {
            List<String> identities = recording.identities(call);
            List<String> arguments = recording.arguments(call, true);
            for (int i = 0; i < identities.size(); i++) {
                if (isListOrMap(identities.get(i), arguments.get(i))) {
                    texts.computeIfAbsent(identities.get(i), key -> new HashSet<>())
                            .add(arguments.get(i));
                }
            }
        }
        return texts;
    }
}

package hanoi.recorder;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.source.SourceLine;
import hanoi.util.IntList;
import hanoi.util.Lazy;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the calls that get the same arguments as an earlier one, and return the same. These are what memoising saves. */
final class RepeatedCalls {
    private static final Pattern PLAIN_TYPE =
            Pattern.compile("[a-z]+|String|Integer|Long|Double|Character|Boolean|BigInteger");

    private static final String LOOK_UP = "(\\(\\w+\\)\\s*)?[\\w.]+(\\[|\\.get\\w*\\(|\\.compute|\\.\\w+;)";
    private static final Pattern RETURNED_LOOK_UP = Pattern.compile("(return|[?:])\\s*\\(?" + LOOK_UP);
    private static final Pattern RETURNED_NAME = Pattern.compile("return\\s+(\\w+)\\s*;");

    private final Recording recording;
    private final EventStore store;
    /** For each call, the first one with the same method, object and arguments; or 0. */
    private final Lazy<int[]> firstAlike = new Lazy<>(this::findAlike);

    private final Lazy<IntList> repeats = new Lazy<>(() -> callsThat(call -> repeatOf(call) > 0));
    private final Lazy<IntList> remembered = new Lazy<>(() -> callsThat(this::isRemembered));

    /** Then calls with the same arguments may still face different problems, as on a board of queens. */
    private final Lazy<Boolean> changesContainers = new Lazy<>(this::findChangedContainer);

    private final Map<Integer, Boolean> lookUpsBySite = new ConcurrentHashMap<>();

    RepeatedCalls(Recording recording) {
        this.recording = recording;
        store = recording.store;
    }

    /** The call that this one repeats, or 0. A shared array must hold the same too, unless it is the memo. */
    int repeatOf(int call) {
        int first = firstWithSameResult(call);
        boolean doesTheSame = first > 0
                && !recording.methodOf(call).changesArraysUnseen()
                && (recording.methodOf(call).onlyComputes() || !changesContainers.get())
                && innerCallsOf(first) == innerCallsOf(call)
                && recording.arguments(first).equals(recording.arguments(call));
        return doesTheSame || isRemembered(call) ? first : 0;
    }

    int repeatsAmong(int calls) {
        return repeats.get().countUpTo(calls);
    }

    int rememberedAmong(int calls) {
        return remembered.get().countUpTo(calls);
    }

    /**
     * Whether this call looks up an earlier call's result. It returns what an array, a map or a field holds and makes no calls itself,
     * while the earlier call made some or used another return statement.
     */
    boolean isRemembered(int call) {
        int first = hasResult(call) && innerCallsOf(call) == 0 ? firstAlike.get()[call] : 0;
        return first > 0
                && (innerCallsOf(first) > 0 || store.returnSite.get(first) != store.returnSite.get(call))
                && lookUpsBySite.computeIfAbsent(store.returnSite.get(call), site -> returnsAStoredValue(call))
                && firstWithSameResult(call) > 0;
    }

    private boolean returnsAStoredValue(int call) {
        SourceLine place = recording.site(store.returnSite.get(call)).line();
        String line = place.text();
        Matcher name = RETURNED_NAME.matcher(line);
        return RETURNED_LOOK_UP.matcher(line).find()
                || (name.find()
                        && Pattern.compile("\\b" + name.group(1) + "\\s*=\\s*" + LOOK_UP)
                                .matcher(place.file().text())
                                .find());
    }

    private boolean findChangedContainer() {
        DataWrites writes = recording.writes();
        return IntStream.range(0, writes.count())
                .anyMatch(write -> writes.callOf(write) > 0
                        && (writes.isCollection(writes.holderOf(write))
                                || writes.lengthOf(writes.holderOf(write)) > 0));
    }

    private int innerCallsOf(int call) {
        return store.lastInnerCall.get(call) - call;
    }

    private int firstWithSameResult(int call) {
        int first = hasResult(call) ? firstAlike.get()[call] : 0;
        return first > 0
                        && resultOf(first).equals(resultOf(call))
                        && !resultOf(call).endsWith("…")
                ? first
                : 0;
    }

    private boolean hasResult(int call) {
        return call > 0 && store.result.get(call) != Protocol.NONE && !store.threw.get(call);
    }

    private String resultOf(int call) {
        return Recording.spelled(store.texts.get(store.result.get(call)), false);
    }

    private IntList callsThat(IntPredicate test) {
        IntList found = new IntList();
        IntStream.rangeClosed(1, store.calls()).filter(test).forEach(found::add);
        return found;
    }

    /** A hash table of call numbers, because a map with two million keys would not fit beside the recording. */
    private int[] findAlike() {
        int[] first = new int[store.calls() + 1];
        int[] table = new int[4 * Integer.highestOneBit(store.calls() + 1)];
        List<BitSet> plainParameters = recording.program.methods().stream()
                .map(RepeatedCalls::plainParametersOf)
                .toList();
        for (int call = 1; call <= store.calls(); call++) {
            List<String> key = hasResult(call) ? recording.identities(call) : null;
            if (key == null || !isExact(key, plainParameters.get(store.method.get(call)))) {
                continue;
            }
            int at = ((key.hashCode() + store.receiver.get(call)) * 0x9E3779B1)
                    >>> Integer.numberOfLeadingZeros(table.length - 1);
            while (table[at] != 0 && !isAlike(table[at], call, key)) {
                at = (at + 1) % table.length;
            }
            if (table[at] == 0) {
                table[at] = call;
            } else if (!isInside(call, table[at])) {
                first[call] = table[at];
            }
        }
        return first;
    }

    private static BitSet plainParametersOf(RecursiveMethod method) {
        BitSet plain = new BitSet();
        IntStream.range(0, method.types().size())
                .filter(i -> PLAIN_TYPE.matcher(method.types().get(i)).matches())
                .forEach(plain::set);
        return plain;
    }

    /** A text that was cut, or a record's short form, may stand for many values. */
    private static boolean isExact(List<String> key, BitSet plain) {
        for (int i = 0; i < key.size(); i++) {
            String text = key.get(i);
            if (text.indexOf(Protocol.IDENTITY) != 0 && (!plain.get(i) || text.endsWith("…"))) {
                return false;
            }
        }
        return true;
    }

    private boolean isAlike(int earlier, int call, List<String> key) {
        return store.method.get(earlier) == store.method.get(call)
                && store.receiver.get(earlier) == store.receiver.get(call)
                && recording.identities(earlier).equals(key);
    }

    /**
     * Whether a call is nested in an earlier one. That is not a repeat: a method that works on fields may call itself
     * with the same arguments, or none.
     */
    private boolean isInside(int call, int earlier) {
        return store.lastInnerCall.get(earlier) >= call;
    }
}

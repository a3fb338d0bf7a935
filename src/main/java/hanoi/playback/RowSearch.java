package hanoi.playback;

import hanoi.source.SourceLine;
import hanoi.text.UserError;
import hanoi.trace.CallKind;
import hanoi.trace.Contents;
import hanoi.trace.Detail;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Searches the lines of a run from one position, forwards or back. */
public record RowSearch(Snapshot here) {
    /** The Tower's lines never end, and any of them comes again long before this. */
    private static final int MAX_ROWS = 1_500_000;

    private static final Pattern CELL = Pattern.compile("([\\w$]+)((?:\\[\\d{1,9}])*)");

    public static boolean isOnLine(Moment moment, SourceLine line) {
        return moment.kind() != Moment.Kind.STEP
                && moment.running().line() == line.number()
                && moment.running().file().name().equals(line.file().name());
    }

    /** The next row that is wanted, among so many. */
    public Optional<Position> next(Predicate<Moment> isWanted, BigInteger last) {
        Detail detail = here.trace().detail().orElse(null);
        if (detail == null) {
            return Optional.empty();
        }
        BigInteger first = detail.rowsUpTo(here.position()).add(BigInteger.ONE);
        return rows(
                        detail,
                        first,
                        BigInteger.ONE,
                        last.min(detail.rows()).subtract(first).add(BigInteger.ONE))
                .filter(isWanted)
                .findFirst()
                .map(Moment::position);
    }

    public Optional<Position> next(Predicate<Moment> isWanted) {
        return next(isWanted, here.trace().detail().map(Detail::rows).orElse(BigInteger.ZERO));
    }

    public Optional<Position> previous(Predicate<Moment> isWanted) {
        return earlier()
                .filter(moment -> moment.position().compareTo(here.position()) < 0 && isWanted.test(moment))
                .findFirst()
                .map(Moment::position);
    }

    /** The latest first, from the one at this position. */
    private Stream<Moment> earlier() {
        return here.trace()
                .detail()
                .map(detail -> rows(
                        detail,
                        detail.rowsUpTo(here.position()),
                        BigInteger.ONE.negate(),
                        detail.rowsUpTo(here.position())))
                .orElse(Stream.empty());
    }

    private static Stream<Moment> rows(Detail detail, BigInteger first, BigInteger by, BigInteger count) {
        return Stream.iterate(first, by::add)
                .limit(count.max(BigInteger.ZERO)
                        .min(BigInteger.valueOf(MAX_ROWS))
                        .longValue())
                .map(detail::row);
    }

    /** The start of the next call that is a base case. */
    public Optional<Position> nextBaseCase() {
        Trace trace = here.trace();
        return Stream.iterate(
                        here.step().calls().add(BigInteger.ONE),
                        number -> number.compareTo(trace.calls()) <= 0,
                        BigInteger.ONE::add)
                .map(trace::call)
                .filter(call -> trace.kindOf(call) == CallKind.BASE_CASE)
                .findFirst()
                .map(call -> Position.of(call.firstStep()));
    }

    /** The variables that {@link #lastChange} knows here. */
    public Set<String> names() {
        Set<String> names = new LinkedHashSet<>();
        here.moment().ifPresent(now -> {
            names.addAll(now.running().variables().keySet());
            names.addAll(now.fields().keySet());
        });
        return names;
    }

    /**
     * Where a variable, or a cell such as {@code a[2]}, last got a new value before this position. For a whole array or object, any
     * change inside it counts. Throws a {@link UserError} if there is no such thing here.
     */
    public Optional<Position> lastChange(String typed) {
        Matcher cell = CELL.matcher(typed.replaceAll("\\s", ""));
        if (!cell.matches() || !names().contains(cell.group(1))) {
            throw new UserError(
                    names().isEmpty()
                            ? "There is no variable at this step."
                            : "Type one of " + String.join(", ", names()) + ", or a cell such as a[2].");
        }
        Function<Moment, Optional<Object>> read = readerOf(
                cell.group(1),
                Pattern.compile("\\d+")
                        .matcher(cell.group(2))
                        .results()
                        .map(index -> Integer.valueOf(index.group()))
                        .toList());
        Moment later = null;
        for (Moment moment : (Iterable<Moment>) earlier()::iterator) {
            if (later != null
                    && later.position().compareTo(here.position()) < 0
                    && !read.apply(moment).equals(read.apply(later))) {
                return Optional.of(later.position());
            }
            if (read.apply(moment).isEmpty()) {
                return Optional.empty();
            }
            later = moment;
        }
        return Optional.empty();
    }

    /** A cell is followed by its array's identity, so that it is found under any name in any call. */
    private Function<Moment, Optional<Object>> readerOf(String name, List<Integer> indexes) {
        Moment now = here.moment().orElseThrow();
        LiveMethod own = now.running();
        Value value = own.variables().containsKey(name)
                ? own.variables().get(name)
                : now.fields().get(name);
        Function<Moment, Optional<Object>> read =
                moment -> Optional.ofNullable(moment.fields().get(name));
        if (own.variables().containsKey(name)) {
            read = moment -> Optional.of(moment.methods())
                    .filter(live -> live.size() > own.depth()
                            && live.get(own.depth()).lastRow().equals(own.lastRow()))
                    .map(live -> live.get(own.depth()).variables().get(name));
        }
        for (int index : indexes) {
            Value.Reference array = value instanceof Value.Reference reference ? reference : null;
            Contents contents = array == null ? null : now.contentsOf(array).orElse(null);
            if (array == null
                    || contents == null
                    || !contents.names().isEmpty()
                    || index >= contents.values().size()) {
                throw new UserError(name + " has no such cell.");
            }
            value = contents.values().get(index);
            read = moment -> moment.contentsOf(array)
                    .filter(its -> index < its.values().size())
                    .map(its -> its.values().get(index));
        }
        if (value instanceof Value.Reference whole
                && now.contentsOf(whole)
                        .filter(its -> its.shape() != Contents.Shape.OBJECT)
                        .isPresent()) {
            return moment -> moment.contentsOf(whole).map(any -> ValueText.full(whole, moment, ValueText.CELL_LENGTH));
        }
        return read;
    }
}

package hanoi.hints;

import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.source.SourceLine;
import hanoi.source.syntax.JavaSource;
import hanoi.source.syntax.Statement;
import hanoi.source.syntax.Statements;
import hanoi.source.syntax.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** The tests that can stop a recursive method, compared with the arguments of a chain of its calls. */
final class BaseTests {
    record Test(SourceLine line, Term term) {}

    /** A whole-number parameter that a test compares with a bound. */
    record Comparison(
            Test test, String name, String operator, long first, long last, long bound, boolean isBoundGiven) {
        /** Counting down, or up to an end that was passed in, is the right way. Then the call is not to blame. */
        boolean startsPastItsEnd() {
            return operator.equals("==") && (last < first || isBoundGiven);
        }

        boolean stepsOver() {
            return (operator.equals("==") || operator.equals("!="))
                    && Long.signum(first - bound) * Long.signum(last - bound) < 0;
        }

        boolean movesAway() {
            return Long.signum(first - bound) == Long.signum(last - first) && last != first;
        }
    }

    private final List<String> parameters;
    private final List<String> types;
    private final List<String> first;
    private final List<String> last;
    private final List<Test> tests = new ArrayList<>();

    /** {@code first} and {@code last} are the arguments at the two ends of the chain. */
    BaseTests(RecursiveMethod method, List<String> first, List<String> last) {
        this.first = first;
        this.last = last;
        parameters = method.method().parameters();
        types = method.types();
        Statements statements = new Statements(new JavaSource(method.method().file()));
        Set<Term> seen = new HashSet<>();
        for (int line : method.structure().baseTestLines()) {
            for (Statement statement : statements.onLine(line)) {
                testIn(statement)
                        .filter(seen::add)
                        .ifPresent(term -> tests.add(
                                new Test(new SourceLine(method.method().file(), line), term)));
            }
        }
    }

    private static Optional<Term> testIn(Statement statement) {
        if (statement.role() == Statement.Role.TEST) {
            return Optional.of(statement.term());
        }
        return statement
                .term()
                .all()
                .filter(term ->
                        Set.of(Term.Kind.CHOICE, Term.Kind.AND, Term.Kind.OR).contains(term.kind))
                .findFirst()
                .map(term -> term.parts.get(0).withoutBrackets());
    }

    /** The first test that looks at a parameter which changes, or else the first of all. */
    Optional<Test> likeliest() {
        return tests.stream().min(Comparator.comparing(test -> !test.term().has(this::changes)));
    }

    /** A parameter that never changes, if the tests look at nothing else that could. */
    Optional<String> testedButUnchanged() {
        List<Term> names = tests.stream()
                .flatMap(test -> test.term().all())
                .filter(Term::isVariable)
                .toList();
        boolean hasOtherCalls = tests.stream()
                .anyMatch(test ->
                        test.term().has(term -> term.kind == Term.Kind.CALL && !term.name.matches("length|isEmpty")));
        if (hasOtherCalls || names.stream().anyMatch(name -> !parameters.contains(name.name) || changes(name))) {
            return Optional.empty();
        }
        return names.stream()
                .map(name -> name.name)
                .min(Comparator.comparing(
                        name -> !types.get(parameters.indexOf(name)).matches("int|long")));
    }

    /** The comparisons of a changing parameter with a bound that is known. */
    List<Comparison> comparisons() {
        List<Comparison> found = new ArrayList<>();
        for (Test test : tests) {
            for (Term term : test.term()
                    .all()
                    .filter(each -> each.kind == Term.Kind.COMPARISON)
                    .toList()) {
                int side = changes(term.parts.get(0)) ? 0 : 1;
                Term counter = term.parts.get(side);
                OptionalLong bound = constantOf(term.parts.get(1 - side));
                if (changes(counter) && bound.isPresent()) {
                    OptionalLong from = numberOf(first.get(parameters.indexOf(counter.name)));
                    OptionalLong to = numberOf(last.get(parameters.indexOf(counter.name)));
                    if (from.isPresent() && to.isPresent()) {
                        found.add(new Comparison(
                                test,
                                counter.name,
                                term.name,
                                from.getAsLong(),
                                to.getAsLong(),
                                bound.getAsLong(),
                                term.parts.get(1 - side).has(Term::isVariable)));
                    }
                }
            }
        }
        return found;
    }

    /** Whether the problem got smaller until nothing was left of it: 0, 1, an empty string, or a range from 3 to 3. */
    boolean shrankToNothing() {
        List<Long> numbers =
                last.stream().flatMap(text -> numberOf(text).stream().boxed()).toList();
        for (int i = 0; i < last.size(); i++) {
            OptionalLong value = numberOf(last.get(i));
            if (first.get(i).equals(last.get(i))) {
                continue;
            }
            if (value.isEmpty() ? last.get(i).matches(".?|null|\\[[^,]*]") : isSmallest(value.getAsLong(), numbers)) {
                return true;
            }
        }
        return false;
    }

    /** A range from 0 to 1 still has two elements, so there the call may well be to blame. */
    private static boolean isSmallest(long value, List<Long> all) {
        boolean hasNeighbour = all.contains(value - 1) || all.contains(value + 1);
        return Collections.frequency(all, value) > 1 || (Math.abs(value) <= 1 && !hasNeighbour);
    }

    private boolean changes(Term term) {
        int index = term.isVariable() ? parameters.indexOf(term.name) : -1;
        return index >= 0 && !first.get(index).equals(last.get(index));
    }

    /** A number, a parameter that does not change, or the length of one. */
    private OptionalLong constantOf(Term term) {
        boolean isLength = term.name.equals("length") && term.parts.size() == 1;
        Term named = isLength ? term.parts.get(0) : term;
        int index = named.isVariable() && !changes(named) ? parameters.indexOf(named.name) : -1;
        if (index < 0) {
            return numberOf(term.toString());
        }
        String text = last.get(index);
        if (!isLength) {
            return numberOf(text);
        }
        // The text of an argument may be cut or escaped, and then says nothing about its length.
        if (types.get(index).equals("String") && !text.matches(".*[\\\\…].*")) {
            return OptionalLong.of(text.length());
        }
        return text.matches("\\[[-\\d., ]+]") ? OptionalLong.of(text.split(",", -1).length) : OptionalLong.empty();
    }

    private static OptionalLong numberOf(String text) {
        return text.matches("-?\\d{1,18}") ? OptionalLong.of(Long.parseLong(text)) : OptionalLong.empty();
    }
}

package hanoi.recorder.working;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.instrument.LineSite;
import hanoi.source.syntax.Statement;
import hanoi.source.syntax.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;

/**
 * Says which part of a statement each of its instructions works out. Java evaluates from left to right, so the second
 * instruction that reads {@code n} belongs to the second {@code n}. Where the two counts differ, as when the compiler
 * has left something out, nothing of that name is matched. It then keeps its name, and gets no wrong value.
 */
final class SiteMatcher {
    private static final String BRANCH = "a branch";
    private static final String STORE = "store ";

    private final Map<String, List<Term>> expected = new HashMap<>();
    private final Map<String, List<Integer>> found = new HashMap<>();
    private final Map<Integer, LineSite> sites;

    private SiteMatcher(Map<Integer, LineSite> sites) {
        this.sites = sites;
        sites.forEach((number, site) ->
                found.computeIfAbsent(keyOf(site), key -> new ArrayList<>()).add(number));
    }

    /** The term of each site that can be matched. {@code sites} are all of the statement's in one method, in order. */
    static Map<Integer, Term> match(Statement statement, Map<Integer, LineSite> sites) {
        SiteMatcher matcher = new SiteMatcher(sites);
        if (statement.role() == Statement.Role.ACTION && statement.term().stores()) {
            matcher.expectStore(statement.term(), false);
        } else {
            matcher.expect(statement.term(), statement.role() == Statement.Role.TEST);
        }
        Map<Integer, Term> terms = new HashMap<>();
        matcher.expected.forEach((key, inOrder) -> {
            List<Integer> numbers = matcher.found.getOrDefault(key, List.of());
            for (int i = 0; numbers.size() == inOrder.size() && i < numbers.size(); i++) {
                terms.put(numbers.get(i), inOrder.get(i));
            }
        });
        return terms;
    }

    /** What a test's value was, given whether its jump was taken. A compiler may jump on either outcome. */
    static boolean outcomeOf(Term test, int opcode, boolean taken) {
        boolean jumpsIfEqual = opcode == Opcodes.IFEQ
                || opcode == Opcodes.IF_ICMPEQ
                || opcode == Opcodes.IF_ACMPEQ
                || opcode == Opcodes.IFNULL;
        if (test.kind != Term.Kind.COMPARISON) {
            return taken != jumpsIfEqual;
        }
        if (test.name.equals("==") || test.name.equals("!=")) {
            // Eclipse's compiler tests "b == true" as "b", which compares it with false.
            boolean isReversed = opcode <= Opcodes.IFNE
                    && test.parts.stream().anyMatch(part -> part.toString().equals("true"));
            return taken == ((jumpsIfEqual != isReversed) == test.name.equals("=="));
        }
        // The opposite of < is >=, and that stays so if the compiler has exchanged the two sides.
        boolean jumpsIfStrict = opcode == Opcodes.IFLT
                || opcode == Opcodes.IFGT
                || opcode == Opcodes.IF_ICMPLT
                || opcode == Opcodes.IF_ICMPGT;
        return taken == (jumpsIfStrict == (test.name.length() == 1));
    }

    private static String keyOf(LineSite site) {
        return switch (site.action()) {
            case READ -> site.name();
            case CALL -> site.name() + "()";
            case BRANCH -> BRANCH;
            case STORE, STORE_STATIC, STORE_FIELD, STORE_ELEMENT -> STORE + site.name();
            default -> "";
        };
    }

    /**
     * Lists the instructions that a term should compile to. A test ends in a jump, and any other term leaves its value
     * on the operand stack.
     */
    private void expect(Term term, boolean isTest) {
        switch (term.kind) {
            case BRACKETS -> expect(term.parts.get(0), isTest);
            case AND, OR, NOT -> term.parts.forEach(part -> expect(part, true));
            case CHOICE -> {
                expect(term.parts.get(0), true);
                term.parts.subList(1, 3).forEach(part -> expect(part, isTest));
            }
            default -> {
                expectValue(term);
                boolean isConstant =
                        term.kind == Term.Kind.WHOLE && term.toString().matches("true|false");
                if (term.kind == Term.Kind.COMPARISON || (isTest && !isConstant)) {
                    add(BRANCH, term);
                }
            }
        }
    }

    private void expectValue(Term term) {
        if (term.stores()) {
            expectStore(term, true);
            return;
        }
        term.parts.forEach(part -> expect(part, false));
        if (term.kind == Term.Kind.NAME || term.kind == Term.Kind.ELEMENT) {
            add(nameOf(term), term);
        } else if (term.kind == Term.Kind.CALL) {
            add(term.name + "()", term);
        }
    }

    /** The target is read first, unless it is only set. In {@code i++}, one instruction may do it all. */
    private void expectStore(Term store, boolean valueIsUsed) {
        Term target = store.parts.get(0).withoutBrackets();
        target.parts.forEach(part -> expect(part, false));
        boolean isOneInstruction = target.isVariable() && isIncrement(store, target.name);
        if (!isOneInstruction && !store.name.equals("=")) {
            add(nameOf(target), target);
        }
        if (store.kind == Term.Kind.ASSIGNMENT) {
            expect(store.parts.get(1), false);
        }
        if (isOneInstruction && valueIsUsed) {
            add(target.name, store);
        }
        add(STORE + nameOf(target), store);
    }

    /** Whether this store was compiled to one IINC instruction. The instructions of stores nested in it come first. */
    private boolean isIncrement(Term store, String variable) {
        long inside = store.all()
                .skip(1)
                .filter(term -> term.stores()
                        && term.parts.get(0).withoutBrackets().name.equals(variable))
                .count();
        long index = expected.getOrDefault(STORE + variable, List.of()).size() + inside;
        List<Integer> stores = found.getOrDefault(STORE + variable, List.of());
        return index < stores.size()
                && requireNonNull(sites.get(stores.get((int) index))).opcode() == Opcodes.IINC;
    }

    private static String nameOf(Term variable) {
        return variable.kind == Term.Kind.ELEMENT ? LineSite.ELEMENT : variable.name;
    }

    private void add(String key, Term term) {
        expected.computeIfAbsent(key, unused -> new ArrayList<>()).add(term);
    }
}

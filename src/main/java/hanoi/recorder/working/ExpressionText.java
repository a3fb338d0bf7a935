package hanoi.recorder.working;

import hanoi.recorder.lines.Operand;
import hanoi.source.syntax.Arithmetic;
import hanoi.source.syntax.Term;
import hanoi.trace.LiveMethod;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes an expression with the values of one {@link Evaluation} put in. What is not known stays as the source has it. */
final class ExpressionText {

    private static final Pattern HAS_LARGE_NUMBER = Pattern.compile("\\d{4}|<<|\\*.*\\*.*\\*");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    /** Matches a simple sum or difference. This is the commonest case, so it is worked out without the parser. */
    private static final Pattern SMALL_SUM = Pattern.compile("(\\d{1,8}) ?([-+]) ?(0|[1-9]\\d{0,7})");

    /** How a recursive call is written. */
    enum Calls {
        /** {@code weigh(4)} */
        NAMED,
        /** {@code 35}, or {@link LiveMethod#AWAITED} while it runs. */
        RETURNED
    }

    private final RecordedLines lines;
    private final Evaluation evaluation;
    private final int now;
    private final Calls calls;
    /** For an evaluation that is not finished: the variables that it has still to read. */
    private Map<String, Value> unread = Map.of();

    private Map<String, KeptResults.Expansion> expansions = Map.of();
    private final List<Integer> framesNamed = new ArrayList<>();

    private boolean keepsQuestions;
    private boolean marksLongs;
    private boolean hasLongs;

    ExpressionText(RecordedLines lines, Evaluation evaluation, int now, Calls calls) {
        this.lines = lines;
        this.evaluation = evaluation;
        this.now = now;
        this.calls = calls;
    }

    ExpressionText withUnread(Map<String, Value> variables) {
        unread = variables;
        return this;
    }

    ExpressionText withExpansions(Map<String, KeptResults.Expansion> byVariable) {
        expansions = byVariable;
        return this;
    }

    /** The recursive calls in what was last written, from left to right. A call comes after those in its arguments. */
    List<Integer> framesNamed() {
        return List.copyOf(framesNamed);
    }

    /** A test keeps {@code seen[2]} and {@code isSafe(3)}, because "true is true" would say nothing. */
    String ofTest(Term test) {
        keepsQuestions = true;
        return of(test.withoutBrackets());
    }

    /** A long gets its L only where Java might get another result without it. */
    String of(Term whole) {
        String plain = of(whole, false);
        if (!hasLongs) {
            return plain;
        }
        String marked = of(whole, true);
        return marked.equals(plain) || !needsLongs(plain, marked) ? plain : marked;
    }

    String of(Term whole, boolean marksEachLong) {
        marksLongs = marksEachLong;
        return top(whole);
    }

    /** What is assigned to, such as {@code t[2]}. */
    String ofTarget(Term target) {
        Term inner = target.withoutBrackets();
        return inner.kind == Term.Kind.ELEMENT ? withValuesInParts(inner) : inner.toString();
    }

    /** Whether a recursive call, or its result, is in the part of this term that runs. */
    boolean usesCalls(Term term) {
        return (!evaluation.frames.isEmpty() || !expansions.isEmpty())
                && term.has(part -> recursiveFrameOf(part) != null || expansionOf(part) != null);
    }

    private static boolean needsLongs(String plain, String marked) {
        // Numbers of three digits cannot overflow an int in any expression that a student writes.
        if (!HAS_LARGE_NUMBER.matcher(plain).find()) {
            return false;
        }
        Optional<String> withLongs = Arithmetic.valueOf(marked).map(String::valueOf);
        return withLongs.isEmpty()
                || !withLongs.equals(Arithmetic.valueOf(plain).map(String::valueOf));
    }

    /**
     * Writes the outermost term. On the way down, {@code Math.max(3, 4)} and {@code memo[5]} are kept, since they say
     * more than their values.
     */
    private String top(Term whole) {
        framesNamed.clear();
        Term term = chosen(whole);
        boolean isLookUp = term.kind == Term.Kind.CALL || term.kind == Term.Kind.ELEMENT;
        if (isLookUp && calls == Calls.NAMED && recursiveFrameOf(term) == null) {
            return withValuesInParts(term);
        }
        return term.kind == Term.Kind.PREFIX
                ? text(term).replaceFirst("^\\(([^()]*)\\)$", "$1")
                : withoutOuterBrackets(term);
    }

    /** Leaves out the brackets, and the side of a {@code ?:} that was not chosen. */
    private Term chosen(Term term) {
        Term inner = term.withoutBrackets();
        Optional<Boolean> choice =
                inner.kind == Term.Kind.CHOICE ? evaluation.outcomeOf(inner.parts.get(0)) : Optional.empty();
        if (choice.isEmpty()) {
            return inner;
        }
        return chosen(inner.parts.get(choice.get() ? 1 : 2));
    }

    /** Writes a term without brackets around a variable's expansion. Use this where no operator around the term binds more tightly. */
    private String withoutOuterBrackets(Term term) {
        KeptResults.Expansion expansion = expansionOf(term);
        if (expansion == null) {
            return text(term);
        }
        framesNamed.addAll(expansion.frames());
        hasLongs |= !expansion.exact().equals(expansion.returned());
        if (calls == Calls.NAMED) {
            return expansion.named();
        }
        return marksLongs ? expansion.exact() : expansion.returned();
    }

    private String leftOf(String operator, Term term) {
        KeptResults.Expansion expansion = expansionOf(term);
        boolean isSum = expansion != null
                && operator.matches("[-+]")
                && !expansion.named().matches(".*[<>&|^?].*");
        return isSum ? withoutOuterBrackets(term) : text(term);
    }

    private KeptResults.@Nullable Expansion expansionOf(Term term) {
        return !expansions.isEmpty() && term.isVariable() && evaluation.values.containsKey(term)
                ? expansions.get(term.name)
                : null;
    }

    private String text(Term term) {
        KeptResults.Expansion expansion = expansionOf(term);
        if (expansion != null) {
            return expansion.isOneCall() ? withoutOuterBrackets(term) : "(" + withoutOuterBrackets(term) + ")";
        }
        Integer frame = recursiveFrameOf(term);
        if (frame != null) {
            String call = ofCall(term, frame);
            framesNamed.add(frame);
            return call;
        }
        Value.Plain value = valueOf(term);
        if (value != null && !usesCalls(term) && !(keepsQuestions && value.kind() == Value.Kind.BOOLEAN)) {
            return literal(value);
        }
        if (evaluation.skipsRightSide(term)) {
            return text(term.parts.get(0));
        }
        if (term.kind == Term.Kind.BRACKETS || term.kind == Term.Kind.CHOICE) {
            return ofBrackets(term);
        }
        return term.stores() ? ofStore(term) : withValuesInParts(term);
    }

    private String ofBrackets(Term term) {
        Term inner = chosen(term);
        String text = inner.kind == Term.Kind.CHOICE ? withValuesInParts(inner) : text(inner);
        boolean isSingle = !Set.of(
                                Term.Kind.OPERATOR,
                                Term.Kind.COMPARISON,
                                Term.Kind.AND,
                                Term.Kind.OR,
                                Term.Kind.CHOICE,
                                Term.Kind.ASSIGNMENT,
                                Term.Kind.WHOLE)
                        .contains(inner.kind)
                || text.matches("\\w+");
        return term.kind == Term.Kind.CHOICE || isSingle ? text : "(" + text + ")";
    }

    /** {@code n--} gives the old value, {@code --n} one less, and {@code x = y} gives y. */
    private String ofStore(Term store) {
        Value.Plain old = evaluation.values.get(store.parts.get(0).withoutBrackets());
        if (store.name.equals("=")) {
            return text(store.parts.get(1));
        }
        if (old == null) {
            return store.toString();
        }
        if (store.kind == Term.Kind.ASSIGNMENT) {
            String operator = store.name.substring(0, store.name.length() - 1);
            String left = leftOf(operator, store.parts.get(0).withoutBrackets());
            Term right = store.parts.get(1);
            String operand = right.parts.isEmpty()
                            || valueOf(right) != null
                            || right.kind == Term.Kind.CALL
                            || right.kind == Term.Kind.BRACKETS
                            || (operator.equals("+") && right.name.matches("[*/%]"))
                    ? operand(right)
                    : "(" + text(right) + ")";
            return left + " " + operator + " " + operand;
        }
        if (store.kind == Term.Kind.POSTFIX) {
            return literal(old);
        }
        return (old.kind() == Value.Kind.CHAR ? "(char) (" : "(") + literal(old) + " " + store.name.charAt(0) + " 1)";
    }

    /** Writes a term with values substituted into its parts, but without applying its own operator. */
    private String withValuesInParts(Term term) {
        return term.with(part -> {
            boolean isFirst = part.equals(term.parts.get(0));
            if (isFirst && (term.hasObject || term.kind == Term.Kind.ELEMENT || term.kind == Term.Kind.NAME)) {
                return ofObject(part);
            }
            if (term.kind == Term.Kind.CALL || term.kind == Term.Kind.ELEMENT || term.kind == Term.Kind.CREATION) {
                return ofArgument(part);
            }
            boolean needsNoBrackets = term.kind == Term.Kind.COMPARISON || (isFirst && term.parts.size() > 1);
            String operator = isFirst ? term.name : "";
            return needsNoBrackets ? leftOf(operator, part) : operand(part);
        });
    }

    private String operand(Term part) {
        String text = text(part);
        return text.startsWith("-") && part.kind != Term.Kind.OPERATOR ? "(" + text + ")" : text;
    }

    /** In front of a dot, a string, a number or a call's result is worth writing out. A Scanner is not. */
    private String ofObject(Term object) {
        Value.Plain value = valueOf(object);
        if (value == null
                || value.kind() == Value.Kind.STRING
                || NUMBER.matcher(value.text()).matches()
                || usesCalls(object)) {
            String text = text(object);
            return NUMBER.matcher(text).matches() ? "(" + text + ")" : text;
        }
        return withValuesInParts(object);
    }

    /** {@code fib(4 - 2)} reads better as {@code fib(2)}. This is arithmetic on recorded numbers, and runs no code. */
    private String ofArgument(Term argument) {
        String text = withoutOuterBrackets(argument);
        if (argument.kind != Term.Kind.OPERATOR || hasLongs || !text.matches("[-+*/%()\\d ]+")) {
            return text;
        }
        Matcher sum = SMALL_SUM.matcher(text);
        if (sum.matches()) {
            int sign = sum.group(2).equals("+") ? 1 : -1;
            return String.valueOf(Integer.parseInt(sum.group(1)) + sign * Integer.parseInt(sum.group(3)));
        }
        return Arithmetic.valueOf(text).map(String::valueOf).orElse(text);
    }

    private String ofCall(Term term, int frame) {
        if (calls == Calls.NAMED || (keepsQuestions && isQuestion(term))) {
            // The result of an inner call is not known on the way down: ack(1, ack(2, 0)).
            return term.parts.stream().anyMatch(this::usesCalls) && !keepsQuestions
                    ? withValuesInParts(term)
                    : lines.written(frame);
        }
        Optional<Operand> result = lines.returnOf(frame, now);
        if (result.isEmpty()) {
            return LiveMethod.AWAITED;
        }
        Value value = lines.store().values.decode(result.get().code());
        return value instanceof Value.Plain plain ? literal(plain) : lines.textOf(result.get());
    }

    private boolean isQuestion(Term term) {
        Value.Plain value = evaluation.values.get(term);
        return value != null && value.kind() == Value.Kind.BOOLEAN;
    }

    private @Nullable Integer recursiveFrameOf(Term term) {
        Integer frame = evaluation.frames.get(term);
        return frame != null && lines.store().isRecursive.get(frame) ? frame : null;
    }

    private Value.@Nullable Plain valueOf(Term term) {
        Value.Plain read = evaluation.values.get(term);
        if (read != null || !term.isVariable()) {
            return read;
        }
        if (unread.get(term.name) instanceof Value.Plain plain && plain.kind() != Value.Kind.NULL) {
            return plain;
        }
        return lines.statements().constant(term.name).orElse(null);
    }

    private String literal(Value.Plain value) {
        hasLongs |= value.kind() == Value.Kind.LONG;
        String suffix = switch (value.kind()) {
            case FLOAT -> "f";
            case LONG -> marksLongs ? "L" : "";
            default -> "";
        };
        return ValueText.literal(value) + suffix;
    }
}

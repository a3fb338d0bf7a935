package hanoi.grading.reference;

import static java.util.Objects.requireNonNull;

import hanoi.exercise.ExerciseSpec;
import hanoi.source.call.Signature;
import hanoi.text.UserError;
import hanoi.trace.Call;
import hanoi.trace.Contents;
import hanoi.trace.Memory;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Finds the cases of an exercise: those that its comments list, and the inner calls that the model makes in them. */
final class CaseInputs {
    private static final int MAX_CALLS_SEARCHED = 300;
    private static final int VALUES_PER_RANGE = 6;

    private CaseInputs() {}

    /** A program that starts by itself and lists no case has one, without input. */
    static List<CaseInput> listedIn(ExerciseSpec spec, boolean startsByItself) {
        List<CaseInput> listed = new ArrayList<>();
        spec.calls().forEach(line -> listed.add(new CaseInput(line.text(), true, line.hidden(), true)));
        spec.inputs().forEach(line -> listed.add(new CaseInput(line.text(), false, line.hidden(), true)));
        Random random = new Random(1);
        for (ExerciseSpec.Range range : spec.ranges()) {
            ExerciseSpec.Line like = spec.calls().stream()
                    .min(Comparator.comparing(ExerciseSpec.Line::hidden))
                    .orElseThrow();
            for (long value : valuesIn(range, random)) {
                String literal = value + (value == (int) value ? "" : "L");
                listed.add(new CaseInput(
                        ExerciseSpec.withArgument(like.text(), range.parameter(), literal), true, like.hidden(), true));
            }
        }
        if (listed.isEmpty() && !startsByItself) {
            throw new UserError("It has no cases. Put a line such as //CALL 4 above its method.");
        }
        return listed.isEmpty() ? List.of(new CaseInput("", false, false, true)) : listed;
    }

    /** Both ends, and some values between them. */
    private static List<Long> valuesIn(ExerciseSpec.Range range, Random random) {
        List<Long> values = new ArrayList<>(List.of(range.first(), range.last()));
        while (values.size() < VALUES_PER_RANGE) {
            values.add(range.first() + Math.floorMod(random.nextLong(), range.last() - range.first() + 1));
        }
        return values;
    }

    /** The arguments of the calls that the marked method makes to itself, the deepest first. */
    static List<String> innerCalls(Trace trace, Signature method) {
        List<String> found = new ArrayList<>();
        for (int number = trace.calls()
                        .min(BigInteger.valueOf(MAX_CALLS_SEARCHED))
                        .intValue();
                number > 1;
                number--) {
            Call call = trace.call(BigInteger.valueOf(number));
            Moment start = trace.detail()
                    .flatMap(detail -> detail.at(Position.of(call.firstStep())))
                    .orElse(null);
            if (start != null
                    && call.method().name().equals(method.name())
                    && call.method().parameters().equals(method.parameterNames())) {
                Map<String, Value> variables = start.running().variables();
                asArguments(
                                method.parameterNames().stream()
                                        .map(name -> requireNonNull(variables.get(name)))
                                        .toList(),
                                start)
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    private static Optional<String> asArguments(Collection<Value> values, Memory memory) {
        List<String> texts = values.stream()
                .flatMap(value -> asArgument(value, memory).stream())
                .toList();
        return texts.size() == values.size() ? Optional.of(String.join(", ", texts)) : Optional.empty();
    }

    /** A recorded value as the argument of a call. Empty for an object, and for what was recorded only in part. */
    private static Optional<String> asArgument(Value value, Memory memory) {
        if (value instanceof Value.Plain plain) {
            return literalOf(plain);
        }
        Contents contents = memory.contentsOf((Value.Reference) value).orElse(null);
        if (contents == null
                || !contents.isWhole()
                || (contents.shape() != Contents.Shape.ARRAY && contents.shape() != Contents.Shape.LIST)) {
            return Optional.empty();
        }
        boolean holdsItself = contents.shape() == Contents.Shape.LIST
                && contents.values().stream().anyMatch(Value.Reference.class::isInstance);
        return holdsItself || contents.values().contains(value)
                ? Optional.empty()
                : asArguments(contents.values(), memory).map(items -> "{" + items + "}");
    }

    private static Optional<String> literalOf(Value.Plain value) {
        boolean isFinite = value.kind() == Value.Kind.STRING || !value.text().matches("NaN|-?Infinity");
        if (value.kind() == Value.Kind.OTHER || !isFinite) {
            return Optional.empty();
        }
        String suffix = switch (value.kind()) {
            case LONG -> "L";
            case FLOAT -> "f";
            default -> "";
        };
        return Optional.of(ValueText.literal(value) + suffix);
    }
}

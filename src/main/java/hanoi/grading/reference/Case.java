package hanoi.grading.reference;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.ValueSlot;
import hanoi.source.call.Signature;
import hanoi.subject.CaseRun;
import hanoi.values.Quoting;
import hanoi.values.ValueComparer;
import hanoi.values.ValueTree;
import java.util.Map;
import java.util.Optional;

/**
 * One case, and what the model does in it.
 *
 * @param expected the values that are compared
 * @param output empty if it is not compared
 * @param calls how many recursive calls the model makes
 */
record Case(CaseInput input, Map<ValueSlot, ValueTree> expected, Optional<String> output, int calls) {
    /** The first thing that is compared, whether it differs or not. */
    Difference first(CaseRun run, Optional<Signature> method) {
        if (!expected.isEmpty()) {
            return inValue(expected.keySet().iterator().next(), run, method.orElseThrow());
        }
        if (output.isPresent()) {
            return new Difference.InOutput(output.get(), run.trimmedOutput());
        }
        return new Difference.InValue("ends with", "no change", "no change");
    }

    /** The first thing that differs from the model's. Values come before the output. */
    Optional<Difference> differenceIn(CaseRun run, Optional<Signature> method) {
        for (Map.Entry<ValueSlot, ValueTree> each : expected.entrySet()) {
            Optional<ValueTree> got = valueIn(run, each.getKey(), method.orElseThrow());
            if (got.isEmpty() || !ValueComparer.areSame(each.getValue(), got.get())) {
                return Optional.of(inValue(each.getKey(), run, method.orElseThrow()));
            }
        }
        if (output.isPresent() && !ValueComparer.areSameText(output.get(), run.trimmedOutput())) {
            return Optional.of(new Difference.InOutput(output.get(), run.trimmedOutput()));
        }
        return Optional.empty();
    }

    /** The text of the first thing that is compared. */
    String expectedText() {
        return expected.values().stream()
                .findFirst()
                .map(Case::textOf)
                .or(this::output)
                .orElse("");
    }

    private Difference inValue(ValueSlot slot, CaseRun run, Signature method) {
        return new Difference.InValue(
                verbFor(slot, method),
                textOf(requireNonNull(expected.get(slot))),
                valueIn(run, slot, method).map(Case::textOf).orElse("nothing"));
    }

    private static String verbFor(ValueSlot slot, Signature method) {
        if (slot instanceof ValueSlot.Argument argument) {
            return "leaves " + method.parameterNames().get(argument.index()) + " as";
        }
        if (slot instanceof ValueSlot.StaticField field) {
            return "leaves " + field.name() + " as";
        }
        return "returns";
    }

    private static Optional<ValueTree> valueIn(CaseRun run, ValueSlot slot, Signature method) {
        if (slot.equals(ValueSlot.RESULT) && method.isVoid()) {
            return Optional.empty();
        }
        return Optional.ofNullable(run.values().get(slot));
    }

    private static String textOf(ValueTree value) {
        return value.text(Quoting.JAVA);
    }
}

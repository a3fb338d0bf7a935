package hanoi.grading.reference;

import hanoi.exercise.ExercisePart;
import hanoi.exercise.TaskWords;
import hanoi.exercise.Variations;
import hanoi.source.call.Signature;
import hanoi.source.syntax.CaseCall;
import hanoi.trace.Contents;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import hanoi.values.ValueTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the calls of a part's cases: those that the teacher stated, and those that we derive from them. */
final class CaseCalls {
    private static final int VALUES_PER_RANGE = 6;
    private static final int MAX_INNER_CALLS = 24;
    private static final int MAX_VARIATIONS = 24;

    /** A literal that is longer than this is slow to compile, and too long to offer to a teacher. */
    private static final int MAX_LENGTH = 300;

    private static final String BEYOND_AN_INT = "5000000011L";

    private CaseCalls() {}

    /** Those of its {@code //CALL} or {@code //IN} lines, and then those of its ranges. None comes twice. */
    static List<ExercisePart.StatedCase> stated(ExercisePart part) {
        List<ExercisePart.StatedCase> all = new ArrayList<>(part.cases());
        ExercisePart.StatedCase like = Collections.min(all, Comparator.comparing(ExercisePart.StatedCase::hidden));
        Random random = new Random(1);
        for (ExercisePart.Range range : part.ranges()) {
            for (long value : valuesIn(range, random)) {
                all.add(new ExercisePart.StatedCase(
                        like.call().withArgument(range.parameter(), ExercisePart.Range.literal(value)),
                        like.hidden(),
                        like.line()));
            }
        }
        Set<String> seen = new HashSet<>();
        all.removeIf(each -> !seen.add(part.method().isEmpty() ? each.call().arguments() : keyOf(each.call())));
        return all;
    }

    /** Both ends, and some values between them. */
    private static List<Long> valuesIn(ExercisePart.Range range, Random random) {
        List<Long> values = new ArrayList<>(List.of(range.first(), range.last()));
        while (values.size() < VALUES_PER_RANGE) {
            values.add(range.first() + Math.floorMod(random.nextLong(), range.last() - range.first() + 1));
        }
        return values;
    }

    /** The model's inner calls, the deepest first, and then variations. Each maps to whether it tells of a hidden case. */
    static Map<CaseCall, Boolean> derived(List<Case> stated, ExercisePart part) {
        TaskWords task = new TaskWords(part.task());
        boolean anyIsHidden = stated.stream().anyMatch(Case::hidden);
        Map<CaseCall, Boolean> derived = new LinkedHashMap<>();
        if (part.method().isEmpty()) {
            Variations.ofInputs(
                            stated.stream().map(each -> each.call().arguments()).toList(), task, MAX_VARIATIONS / 2)
                    .forEach(input -> derived.put(new CaseCall("", input), anyIsHidden));
            return derived;
        }
        Signature method = part.method().get();
        Set<String> seen = stated.stream().map(each -> keyOf(each.call())).collect(Collectors.toSet());
        // Those that may be shown come first, so that a hidden case only hides what no other gives.
        for (Case each :
                stated.stream().sorted(Comparator.comparing(Case::hidden)).toList()) {
            List<List<ValueTree>> calls = each.model().innerCalls();
            for (int i = calls.size() - 1; i > 0 && derived.size() < MAX_INNER_CALLS; i--) {
                List<String> texts = calls.get(i).stream()
                        .flatMap(tree -> asArgument(tree.root(), tree, 0).stream())
                        .toList();
                CaseCall call = new CaseCall(each.call().receiver(), String.join(", ", texts));
                boolean fits = texts.size() == calls.get(i).size()
                        && texts.size() == method.parameterNames().size();
                if (fits && call.arguments().length() <= MAX_LENGTH && seen.add(keyOf(call))) {
                    derived.put(call, each.hidden());
                }
            }
        }
        List<CaseCall> models = stated.stream()
                .map(Case::call)
                .filter(call -> call.written("").length() <= MAX_LENGTH)
                .toList();
        List<CaseCall> made = new ArrayList<>();
        if (!models.isEmpty()) {
            Variations variations =
                    new Variations(models, task, stated.stream().anyMatch(ModelEvidence::hasUnorderedTree));
            made.addAll(variations.make(MAX_VARIATIONS));
            made.addAll(variations.edges());
            if (stated.stream().allMatch(ModelEvidence::picksAnItem)) {
                made.addAll(variations.negated());
            }
        }
        for (int i = 0; i < method.parameterNames().size(); i++) {
            int parameter = i;
            if (method.parameterTypes().get(i).equals("long")) {
                made.add(stated.get(stated.size() - 1).call().withArgument(i, BEYOND_AN_INT));
            }
            OptionalLong least = task.leastOf(method.parameterNames().get(i));
            if (least.isPresent()
                    && Set.of("int", "long").contains(method.parameterTypes().get(i))) {
                made.add(stated.get(0).call().withArgument(i, String.valueOf(least.getAsLong())));
                Predicate<CaseCall> isBelow =
                        call -> isBelow(CaseCall.split(call.arguments()), parameter, least.getAsLong());
                made.removeIf(isBelow);
                derived.keySet().removeIf(isBelow);
            }
        }
        stated.stream()
                .filter(each -> each.model().breakOff().isPresent())
                .forEach(each -> made.addAll(Variations.below(each.call())));
        made.stream().filter(call -> seen.add(keyOf(call))).forEach(call -> derived.put(call, anyIsHidden));
        return derived;
    }

    private static boolean isBelow(List<String> arguments, int index, long least) {
        String number = index < arguments.size() ? arguments.get(index).replace("L", "") : "";
        return number.matches("-?\\d{1,18}") && Long.parseLong(number) < least;
    }

    /** The same for two calls that differ only in their spaces, or in a {@code new int[]} before a brace. */
    private static String keyOf(CaseCall call) {
        return call.written("")
                .replaceAll("new \\w+(\\[])+ *|(?<=\\d)L\\b", "")
                .replaceAll("(\"(?:[^\"\\\\]|\\\\.)*+\"|' ')|\\s", "$1");
    }

    /** A value as the argument of a call. Empty for an object, and for what is too large. */
    private static Optional<String> asArgument(Value value, ValueTree tree, int depth) {
        if (value instanceof Value.Plain plain) {
            return depth > 0 && plain.kind() == Value.Kind.NULL ? Optional.empty() : literalOf(plain);
        }
        Contents contents = tree.contentsOf((Value.Reference) value).orElseThrow();
        boolean isList = contents.shape() == Contents.Shape.ARRAY
                || (contents.shape() == Contents.Shape.LIST && contents.type().isEmpty());
        if (tree.isCut() || !isList || depth > 2 || contents.size() > MAX_LENGTH) {
            return Optional.empty();
        }
        List<String> items = contents.values().stream()
                .flatMap(item -> asArgument(item, tree, depth + 1).stream())
                .toList();
        return items.size() == contents.size() ? Optional.of("{" + String.join(", ", items) + "}") : Optional.empty();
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

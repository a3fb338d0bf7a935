package hanoi.grading.reference;

import hanoi.recorder.child.values.CaseValues;
import hanoi.source.call.Signature;
import hanoi.subject.CaseRunner;
import hanoi.values.ValueText;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One case, and what the model does in it.
 *
 * @param text the arguments of a call, or the input of a main
 * @param expected the values that are compared, by their names in a {@link CaseRunner.CaseRun}
 * @param output empty if it is not compared
 * @param calls how many recursive calls the model makes
 */
record Case(
        String text, boolean isCall, boolean hidden, Map<String, String> expected, Optional<String> output, int calls) {
    private static final int MAX_SHOWN = 200;

    /** What differs from the model, with both sides as a student would read them. */
    record Difference(String verb, String expected, String got) {}

    String writtenFor(Optional<Signature> method) {
        return isCall
                ? method.orElseThrow().name() + "(" + text + ")"
                : text.isEmpty() ? "the program" : "the program, with the input " + ValueText.quoted(text);
    }

    /** The first thing that is compared, whether it differs or not. */
    Difference first(CaseRunner.CaseRun run, Optional<Signature> method) {
        return all(run, method).findFirst().orElse(new Difference("ends with", "no change", "no change"));
    }

    Optional<Difference> differenceIn(CaseRunner.CaseRun run, Optional<Signature> method) {
        return all(run, method)
                .filter(each -> !Values.areSame(each.expected(), each.got()))
                .findFirst();
    }

    private Stream<Difference> all(CaseRunner.CaseRun run, Optional<Signature> method) {
        return Stream.concat(
                expected.entrySet().stream()
                        .map(each -> new Difference(
                                verbFor(each.getKey(), method), each.getValue(), valueIn(run, each.getKey(), method))),
                output.stream().map(printed -> new Difference("prints", printed, Values.trimmed(run.output()))));
    }

    private static String verbFor(String value, Optional<Signature> method) {
        if (value.equals(CaseValues.RESULT)) {
            return "returns";
        }
        String name = value.startsWith(CaseValues.FIELD)
                ? value.substring(CaseValues.FIELD.length())
                : method.orElseThrow()
                        .parameterNames()
                        .get(Integer.parseInt(value.substring(CaseValues.ARGUMENT.length())));
        return "leaves " + name + " as";
    }

    /** Such as {@code returns 1, but it should be 0}. Of two long texts, it shows where they part. */
    static String inWords(Difference difference) {
        if (!difference.verb().equals("prints")) {
            int same = Math.max(
                    0,
                    Arrays.mismatch(
                            difference.expected().toCharArray(),
                            difference.got().toCharArray()));
            return difference.verb() + " " + around(difference.got(), same) + ", but it should be "
                    + around(difference.expected(), same);
        }
        List<String> expected = difference.expected().lines().toList();
        List<String> got = difference.got().lines().toList();
        int line = 0;
        while (line < Math.min(expected.size(), got.size()) && Values.areSame(expected.get(line), got.get(line))) {
            line++;
        }
        return "prints " + lineOf(got, line) + " as line " + (line + 1) + ", but it should be "
                + lineOf(expected, line);
    }

    private static String lineOf(List<String> lines, int index) {
        return index < lines.size() ? '"' + ValueText.shortened(lines.get(index), MAX_SHOWN) + '"' : "nothing";
    }

    private static String around(String text, int place) {
        int start = place < MAX_SHOWN / 2 ? 0 : Math.max(text.lastIndexOf(' ', place - 20) + 1, place - 60);
        return (start > 0 ? "…" : "") + ValueText.shortened(text.substring(start), MAX_SHOWN);
    }

    private static String valueIn(CaseRunner.CaseRun run, String name, Optional<Signature> method) {
        boolean isVoid = name.equals(CaseValues.RESULT)
                && method.filter(Signature::isVoid).isPresent();
        return isVoid ? "nothing" : run.values().getOrDefault(name, "nothing");
    }
}

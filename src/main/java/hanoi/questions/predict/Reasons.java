package hanoi.questions.predict;

import hanoi.questions.Question;
import hanoi.source.SourceLine;
import hanoi.source.call.CaseHelpers;
import hanoi.trace.Call;
import hanoi.trace.Detail;
import hanoi.trace.Frame;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Working;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells a student why an answer is wrong: which value of the run theirs is, and the working that leads to the right one. */
record Reasons(Prompt prompt) {
    private static final int MAX_CALLS_SEARCHED = 300;
    private static final int MAX_CODE_LENGTH = 80;
    private static final int MAX_VALUE_LENGTH = 30;

    /** Only what has happened so far is searched, so that it gives no later answer away. */
    Optional<String> whichValue(List<String> typed) {
        Trace trace = prompt.run().trace();
        BigInteger now = prompt.step().number();
        Stream<Call> newestFirst = Stream.iterate(
                        prompt.step().calls(), number -> number.signum() > 0, number -> number.subtract(BigInteger.ONE))
                .limit(MAX_CALLS_SEARCHED)
                .map(trace::call);
        return switch (prompt.topic()) {
            case RESULT ->
                newestFirst
                        .filter(call -> call.finished()
                                && call.lastStep().compareTo(now) <= 0
                                && call.result() != null
                                && Question.isSame(call.result(), typed.get(0)))
                        .findFirst()
                        .map(call -> "That is what " + call.written() + " returned.");
            case NEXT_CALL ->
                newestFirst
                        .filter(call -> call.arguments().size() == typed.size()
                                && IntStream.range(0, typed.size())
                                        .allMatch(i ->
                                                Question.isSame(call.arguments().get(i), typed.get(i))))
                        .findFirst()
                        .map(call -> "That would be " + call.written() + ", which was call " + call.number() + ".");
            case RESUME ->
                newestFirst
                        .filter(call -> call.finished()
                                && call.lastStep().compareTo(now) < 0
                                && Question.isSame(call.number().toString(), typed.get(0)))
                        .findFirst()
                        .map(call -> "Call " + call.number() + " has already returned.");
            case MOVE, PRINT, LINE -> Optional.empty();
        };
    }

    /** It stops before the last stage, which is the student's to take. */
    String working() {
        Step step = prompt.step();
        if (prompt.topic() == Prompt.Topic.RESUME) {
            Frame caller = step.stack().get(step.depth() - 1);
            return "Call " + step.running().call().number() + " was made by "
                    + caller.call().written() + ", at line " + caller.line() + ". That call goes on from there.";
        }
        Detail detail = prompt.run().trace().detail().orElse(null);
        Moment after = detail == null ? null : detail.at(prompt.answered()).orElse(null);
        if (detail == null || after == null) {
            return "Read the running call's next line, with its own values in it.";
        }
        if (prompt.topic() == Prompt.Topic.RESULT) {
            Working working = detail.workingOf(after.step().running().call(), prompt.answered());
            if (working.usesCalls()) {
                return Stream.of(working.written(), working.expression(), working.substituted())
                        .filter(stage -> !stage.isEmpty() && !stage.equals(working.result()))
                        .distinct()
                        .collect(Collectors.joining(" = ", "", "."));
            }
        }
        if (prompt.topic() == Prompt.Topic.LINE) {
            return lineWithValues(after.running(), detail.at(prompt.asked()).orElse(after));
        }
        // A call's arguments come from the line at which its caller now waits.
        int waiting = prompt.topic() == Prompt.Topic.NEXT_CALL ? 2 : 1;
        return lineWithValues(after.methods().get(Math.max(0, after.methods().size() - waiting)), after);
    }

    /** The line that a method runs, and the variables in it as they are {@code then}. */
    private static String lineWithValues(LiveMethod method, Moment then) {
        String code = new SourceLine(method.file(), method.line())
                .text()
                .replaceFirst("\\s*//[^\"]*$", "")
                .strip();
        Set<String> names = CaseHelpers.namesIn(code);
        String values = then.methods().stream()
                .filter(live -> live.depth() == method.depth()
                        && live.call().equals(method.call())
                        && live.name().equals(method.name()))
                .flatMap(live -> live.variables().entrySet().stream())
                .filter(variable -> names.contains(variable.getKey()))
                .map(variable ->
                        variable.getKey() + " is " + ValueText.brief(variable.getValue(), then, MAX_VALUE_LENGTH))
                .collect(Collectors.joining(", "));
        return method.written() + " runs line " + method.line() + ", “" + ValueText.shortened(code, MAX_CODE_LENGTH)
                + "”" + (values.isEmpty() ? "." : ", where " + values + ".");
    }
}

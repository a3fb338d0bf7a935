package hanoi.questions.predict;

import hanoi.puzzle.Game;
import hanoi.puzzle.Job;
import hanoi.questions.Question;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.FoldedStack;
import hanoi.trace.Frame;
import hanoi.trace.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Recognises common misunderstandings of recursion from the wrong answers that they lead to. */
record Misconceptions(Prompt prompt, List<String> typed) {
    Optional<String> find() {
        if (prompt.accepts(typed)) {
            return Optional.empty();
        }
        return switch (prompt.topic()) {
            case RESUME -> ofResume();
            case NEXT_CALL -> sharedCount().or(this::unchanged).or(this::exchanged);
            case MOVE -> sharedCount().or(this::wrongPeg);
            case RESULT -> innerResult();
            case PRINT, LINE -> Optional.empty();
        };
    }

    private Optional<String> ofResume() {
        Step step = prompt.step();
        Frame caller = step.stack().get(step.depth() - 1);
        if (new FoldedStack(step)
                .shown().stream()
                        .anyMatch(frame -> frame.call().depth() < caller.call().depth()
                                && is(0, frame.call().number()))) {
            return Optional.of("You let the return end several calls. It ends only one, and then its caller goes on.");
        }
        if (is(0, step.running().call().number())) {
            return Optional.of("That is the call that has just ended. Its frame is gone.");
        }
        if (is(0, caller.call().number()) && is(1, caller.line())) {
            return Optional.of("That line made the call, and is done. The frame goes on after it.");
        }
        int header =
                prompt.run().trace().stepAt(caller.call().firstStep()).running().line();
        return is(0, caller.call().number()) && is(1, header)
                ? Optional.of("A call that resumes does not start again. Its frame remembers where it was.")
                : Optional.empty();
    }

    /** The student took the count from the last call that started, not from the running call. */
    private Optional<String> sharedCount() {
        Call running = nextRunning();
        Call latest = prompt.run().trace().call(prompt.step().calls());
        if (latest.equals(running) || !latest.method().equals(running.method())) {
            return Optional.empty();
        }
        for (int blank : prompt.wrongBlanks(typed)) {
            String label = prompt.blanks().get(blank).label();
            int parameter = running.method().parameters().indexOf(label);
            if (prompt.topic() == Prompt.Topic.MOVE) {
                parameter = label.equals(Prompt.DISK) ? running.arguments().indexOf(answer(blank)) : -1;
            }
            if (parameter >= 0 && isCount(running, latest, parameter)) {
                long left = Long.parseLong(latest.arguments().get(parameter));
                String name = running.method().parameters().get(parameter);
                if (is(blank, left) || is(blank, left - 1)) {
                    return Optional.of("You assumed that all calls share one " + name
                            + ". Each has its own: whatever happened to the inner calls' " + name + ", that of call "
                            + running.number() + " has not changed.");
                }
            }
        }
        return Optional.empty();
    }

    private boolean isCount(Call running, Call latest, int parameter) {
        Optional<Job> job = prompt.run().game().flatMap(game -> game.jobOf(running));
        String name = running.method().parameters().get(parameter);
        boolean isPeg = job.isPresent()
                && job.get().roles().stream().anyMatch(role -> role.name().equals(name));
        return !isPeg
                && Stream.of(running, latest)
                        .allMatch(call -> call.arguments().get(parameter).matches("-?\\d{1,9}"));
    }

    private Optional<String> unchanged() {
        Call running = nextRunning();
        List<Integer> wrong = prompt.wrongBlanks(typed);
        boolean allKept = running.arguments().size() == typed.size()
                && wrong.stream()
                        .allMatch(blank -> is(blank, running.arguments().get(blank)));
        if (!allKept) {
            return Optional.empty();
        }
        String mistake = exchanged().isPresent()
                ? exchanged().get() + " That is their order in the caller, but the call changes it"
                : "You passed on the caller's own " + prompt.labelsOf(wrong);
        return Optional.of(
                mistake + ". Read what the line passes in " + (wrong.size() > 1 ? "those places." : "that place."));
    }

    private Optional<String> exchanged() {
        List<Integer> wrong = prompt.wrongBlanks(typed);
        return wrong.size() == 2 && is(wrong.get(0), answer(wrong.get(1))) && is(wrong.get(1), answer(wrong.get(0)))
                ? Optional.of("You exchanged " + prompt.labelsOf(wrong) + ".")
                : Optional.empty();
    }

    private Optional<String> wrongPeg() {
        Game game = prompt.run().game().orElseThrow();
        Job job = game.jobOf(nextRunning()).orElse(null);
        int to = typed.size() - 1;
        if (job == null
                || !prompt.wrongBlanks(typed).equals(List.of(to))
                || !is(to, game.puzzle().names().of(job.via().peg()))) {
            return exchanged();
        }
        return Optional.of(
                "You exchanged " + job.to().name() + " and " + job.via().name() + ": that is this call's spare peg.");
    }

    private Optional<String> innerResult() {
        Call inner = prompt.step().running().call();
        return prompt.step().event() == Event.RETURN && inner.result() != null && is(0, inner.result())
                ? Optional.of("That is what call " + inner.number()
                        + " returned. This call still has to do something with it.")
                : Optional.empty();
    }

    /** The call that takes the next step. */
    private Call nextRunning() {
        Step step = prompt.step();
        return step.stack()
                .get(step.depth() - (step.event() == Event.RETURN ? 1 : 0))
                .call();
    }

    private String answer(int blank) {
        return prompt.blanks().get(blank).answer();
    }

    private boolean is(int blank, Object value) {
        return Question.isSame(value.toString(), typed.get(blank));
    }
}

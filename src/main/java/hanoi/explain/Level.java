package hanoi.explain;

import hanoi.drawing.ShapeList;
import hanoi.puzzle.Board;
import hanoi.puzzle.Game;
import hanoi.puzzle.Job;
import hanoi.puzzle.Move;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Run;
import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Part;
import hanoi.trace.Position;
import hanoi.trace.Printed;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Working;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One call, with the calls that it makes closed.
 *
 * @param tasks what its calls do, and what it does itself between them, in order
 * @param leftOut how many more calls it makes than are listed
 */
public record Level(Call call, List<Task> tasks, int leftOut, String working) {
    private static final int MAX_TASKS = 40;
    private static final int MAX_LINES_QUOTED = 2;

    /**
     * One thing that the call has done for it, or does itself.
     *
     * @param inner empty for what the call does itself
     * @param from the step at which it starts
     * @param to the step at which it is done
     */
    public record Task(Optional<Call> inner, String inWords, List<Changed> changes, BigInteger from, BigInteger to) {
        /** With its changes, for a reader who sees no picture. */
        public String inFull() {
            List<Changed> real = changes.stream()
                    .filter(each -> !each.before.equals(each.after))
                    .toList();
            if (real.size() == 1 && inWords.endsWith(" changes " + namesOf(real) + ".")) {
                return inWords.replaceFirst("\\.$", "") + " from " + real.get(0).before + " to " + real.get(0).after
                        + ".";
            }
            return inWords
                    + real.stream()
                            .map(each -> " " + each.name + " goes from " + each.before + " to " + each.after + ".")
                            .collect(Collectors.joining());
        }
    }

    /** An array, a list or an object that a task changes. */
    public record Changed(String name, String before, String after) {}

    /** The call that a step belongs to. A call that has just returned is closed, so its step is its caller's. */
    public static Call callAt(Trace trace, Step step) {
        Call running = step.running().call();
        if (running.isMain()) {
            return outermostOf(trace, step.calls().max(BigInteger.ONE));
        }
        return step.event() == Event.RETURN && running.depth() > 1 ? trace.call(running.caller()) : running;
    }

    private static Call outermostOf(Trace trace, BigInteger number) {
        Call call = trace.call(number);
        while (call.depth() > 1) {
            call = trace.call(call.caller());
        }
        return call;
    }

    public static Level of(Run run, Call call) {
        Trace trace = run.trace();
        List<Part> parts = trace.partsOf(call);
        List<Task> tasks = new ArrayList<>();
        BigInteger done = call.firstStep();
        int listed = 0;
        int drawn = shapesOf(run, call).from();
        for (; listed < parts.size() && tasks.size() < MAX_TASKS; listed++) {
            Part part = parts.get(listed);
            BigInteger end = part instanceof Call inner ? inner.lastStep() : part.firstStep();
            addOwnChanges(trace, call, done, part.firstStep(), tasks);
            if (part instanceof Call inner) {
                addOwnShapes(
                        run, new ShapeList.Range(drawn, shapesOf(run, inner).from()), done, part.firstStep(), tasks);
                drawn = shapesOf(run, inner).to();
            }
            tasks.add(
                    part instanceof Call inner
                            ? new Task(
                                    Optional.of(inner),
                                    inner.written() + " " + whatItDoes(run, inner) + ".",
                                    changesBy(trace, call, inner),
                                    part.firstStep(),
                                    end)
                            : new Task(
                                    Optional.empty(),
                                    "This call " + whatItPrints(run, (Printed) part) + ".",
                                    List.of(),
                                    end,
                                    end));
            done = end;
        }
        if (listed == parts.size() && call.finished()) {
            addOwnChanges(trace, call, done, call.lastStep(), tasks);
            addOwnShapes(run, new ShapeList.Range(drawn, shapesOf(run, call).to()), done, call.lastStep(), tasks);
        }
        int leftOut = (int) parts.subList(listed, parts.size()).stream()
                .filter(Call.class::isInstance)
                .count();
        return new Level(call, tasks, leftOut, workingOf(run, call));
    }

    /** In a call that changes an array, an inner call that leaves it as it is shows it too. */
    private static List<Changed> changesBy(Trace trace, Call call, Call inner) {
        List<Changed> changes = DataChanges.between(trace, call, inner.firstStep(), inner.lastStep());
        return changes.isEmpty()
                        && inner.finished()
                        && !DataChanges.between(trace, call, call.firstStep(), call.lastStep())
                                .isEmpty()
                ? DataChanges.keptBy(trace, inner)
                : changes;
    }

    private static void addOwnChanges(Trace trace, Call call, BigInteger from, BigInteger to, List<Task> tasks) {
        List<Changed> changes = DataChanges.between(trace, call, from, to);
        if (!changes.isEmpty()) {
            tasks.add(new Task(
                    Optional.empty(), "This call itself changes " + namesOf(changes) + ".", changes, from, to));
        }
    }

    private static ShapeList.Range shapesOf(Run run, Call call) {
        return run.drawing().map(drawing -> drawing.partOf(call)).orElse(ShapeList.Range.NONE);
    }

    /** Empty if there is no figure in the range. One that the limit has cut short has no count. */
    private static Optional<String> whatIsDrawn(Run run, ShapeList.Range range) {
        return run.drawing()
                .filter(drawing -> drawing.shapes().figuresIn(range) > 0 || drawing.isCutAt(range.to()))
                .map(drawing -> drawing.isCutAt(range.to())
                        ? "runs past the limit of shapes"
                        : "draws " + Numbers.plural(drawing.shapes().figuresIn(range), "shape"));
    }

    static Optional<String> whatIsDrawnBy(Run run, Call call) {
        return whatIsDrawn(run, shapesOf(run, call));
    }

    private static void addOwnShapes(Run run, ShapeList.Range range, BigInteger from, BigInteger to, List<Task> tasks) {
        whatIsDrawn(run, range)
                .filter(any -> !range.isEmpty())
                .ifPresent(deed ->
                        tasks.add(new Task(Optional.empty(), "This call itself " + deed + ".", List.of(), from, to)));
    }

    private static String namesOf(List<Changed> changes) {
        return changes.stream()
                .map(each -> changes.size() == 1 ? each.name : each.name.replaceFirst("\\[.*", ""))
                .distinct()
                .collect(Collectors.joining(" and "));
    }

    private static String whatItDoes(Run run, Call inner) {
        Trace trace = run.trace();
        if (!inner.finished()) {
            return "does not return";
        }
        List<String> deeds = new ArrayList<>();
        Job tower = run.game().flatMap(game -> game.jobOf(inner)).orElse(null);
        boolean isLegal = run.stepOfRefusal()
                .filter(step -> step.compareTo(inner.lastStep()) <= 0)
                .isEmpty();
        if (tower != null && isLegal && hasMoved(run, inner, tower)) {
            PegNames names = run.game().orElseThrow().puzzle().names();
            deeds.add(
                    tower.disks() == 0
                            ? "has no disk to move"
                            : "moves " + Numbers.plural(tower.disks(), "disk") + " from "
                                    + names.of(tower.from().peg()) + " to "
                                    + names.of(tower.to().peg()));
        } else {
            linesOf(trace, inner).ifPresent(deeds::add);
        }
        whatIsDrawnBy(run, inner).ifPresent(deeds::add);
        if (inner.result() != null) {
            deeds.add("gives " + Call.visible(inner.result()));
        }
        if (deeds.isEmpty()) {
            List<Changed> changes = DataChanges.between(trace, inner, inner.firstStep(), inner.lastStep());
            List<Changed> kept = DataChanges.keptBy(trace, inner);
            if (changes.isEmpty()) {
                return kept.size() == 1 ? "leaves " + namesOf(kept) + " as it is" : "just returns";
            }
            deeds.add("changes " + namesOf(changes));
        }
        return String.join(", and ", deeds);
    }

    /** A wrong solver may not do the job that it was given. */
    private static boolean hasMoved(Run run, Call inner, Job tower) {
        Board after = run.game()
                .orElseThrow()
                .boardAfter(run.trace().stepAt(inner.lastStep()).moves());
        return tower.disks() == 0
                ? inner.moves().signum() == 0
                : after.tower(tower.to().peg()).disks().stream()
                                .filter(disk -> disk.size() <= tower.disks())
                                .count()
                        == tower.disks();
    }

    private static Optional<String> linesOf(Trace trace, Call inner) {
        BigInteger before = trace.stepAt(inner.firstStep()).lines();
        BigInteger count = trace.stepAt(inner.lastStep()).lines().subtract(before);
        if (count.signum() == 0) {
            return Optional.empty();
        }
        if (count.compareTo(BigInteger.valueOf(MAX_LINES_QUOTED)) > 0) {
            return Optional.of("prints " + Numbers.plural(count, "line"));
        }
        Step end = trace.stepAt(inner.lastStep());
        return Optional.of(IntStream.rangeClosed(1, count.intValue())
                .mapToObj(i -> ValueText.quoted(trace.lineAt(before.add(BigInteger.valueOf(i)), end)))
                .collect(Collectors.joining(" and ", "prints ", "")));
    }

    private static String whatItPrints(Run run, Printed line) {
        Game game = run.game()
                .filter(any -> line.isMove()
                        && run.stepOfRefusal()
                                .filter(step -> step.compareTo(line.firstStep()) <= 0)
                                .isEmpty())
                .orElse(null);
        if (game == null) {
            return "prints "
                    + ValueText.quoted(run.trace().stepAt(line.firstStep()).output());
        }
        Move move = game.move(line.move());
        return "moves disk " + move.disk().size() + " from "
                + game.puzzle().names().of(move.from()) + " to "
                + game.puzzle().names().of(move.to());
    }

    /** Such as {@code fib(4) = fib(3) + fib(2) = 2 + 1 = 3}. */
    private static String workingOf(Run run, Call call) {
        if (!call.finished()) {
            return call.written() + " does not return.";
        }
        Working working = run.trace()
                .detail()
                .map(detail -> detail.workingOf(call, Position.of(call.lastStep())))
                .orElse(null);
        if (call.result() == null || working == null || working.result().isEmpty()) {
            List<Changed> changes = DataChanges.between(run.trace(), call, call.firstStep(), call.lastStep());
            String deed = whatItDoes(run, call);
            return call.written() + " " + deed
                    + (changes.size() == 1 && deed.startsWith("changes ")
                            ? " to " + changes.get(0).after()
                            : "") + ".";
        }
        return working.inFull();
    }

    public Optional<String> leftOutInWords() {
        return leftOut == 0 ? Optional.empty() : Optional.of("It makes " + Numbers.plural(leftOut, "more call") + ".");
    }

    /** Those that it makes itself, as far as they are listed. */
    public List<Call> innerCalls() {
        return tasks.stream().flatMap(task -> task.inner.stream()).toList();
    }
}

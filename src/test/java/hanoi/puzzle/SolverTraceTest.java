package hanoi.puzzle;

import static hanoi.Fixtures.anyPuzzle;
import static hanoi.Fixtures.anyStep;
import static hanoi.Fixtures.big;
import static hanoi.Fixtures.run;
import static hanoi.Fixtures.trace;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.lesson.Lesson;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Holds random access to the plain recursion. */
class SolverTraceTest {
    /** Writes down all that is true after each event of the plain recursion, by counting and by playing the moves. */
    private static final class Notes implements Solver.Listener {
        final List<String> states = new ArrayList<>();
        final List<Integer> moveSteps = new ArrayList<>();
        final List<Move> moves = new ArrayList<>();
        final Map<Integer, String> spans = new HashMap<>();
        private final Deque<String> stack = new ArrayDeque<>();
        private final Deque<int[]> starts = new ArrayDeque<>();
        private Board board;
        private int calls;

        Notes(Puzzle puzzle) {
            board = Board.start(puzzle.disks(), puzzle.from());
            note(Event.START);
            new Solver(this).hanoi(puzzle.disks(), puzzle.from(), puzzle.to(), puzzle.via());
        }

        @Override
        public void onEnter(int d, Peg from, Peg to, Peg via) {
            calls++;
            int caller = starts.isEmpty() ? 0 : starts.peek()[0];
            PegNames names = PegNames.ABC;
            stack.addLast(calls + "<" + caller + List.of(d, names.of(from), names.of(to), names.of(via)));
            starts.push(new int[] {calls, states.size(), moves.size()});
            note(Event.ENTER);
        }

        @Override
        public void onMove(Move move) {
            board = board.after(move);
            moves.add(move);
            moveSteps.add(states.size());
            note(Event.MOVE);
        }

        @Override
        public void onReturn(int d, Peg from, Peg to, Peg via) {
            int[] start = starts.pop();
            spans.put(
                    start[0],
                    List.of(start[1], states.size(), calls - start[0], moves.size() - start[2])
                            .toString());
            note(Event.RETURN);
            stack.removeLast();
        }

        private void note(Event event) {
            states.add(List.of(states.size(), event, calls, moves.size(), stack, board)
                    .toString());
        }
    }

    private static String state(Run run, Step step) {
        List<String> stack = step.stack().stream()
                .skip(1)
                .map(Frame::call)
                .map(call -> call.number() + "<" + call.caller() + call.arguments())
                .toList();
        Board board = run.game().orElseThrow().boardAfter(step.moves());
        return List.of(step.number(), step.event(), step.calls(), step.moves(), stack, board)
                .toString();
    }

    @Property(seed = "1", tries = 40)
    void randomAccessEqualsThePlainRecursion(@ForAll @IntRange(min = 1, max = 8) int disks, @ForAll Random random) {
        Puzzle puzzle = anyPuzzle(disks, random);
        Notes notes = new Notes(puzzle);
        Run run = Run.solving(puzzle);
        Trace trace = run.trace();
        assertThat(trace.steps()).isEqualTo(big(notes.states.size() - 1L));
        for (int step = 0; step < notes.states.size(); step++) {
            assertThat(state(run, trace.stepAt(big(step)))).isEqualTo(notes.states.get(step));
        }
        for (int move = 1; move <= notes.moves.size(); move++) {
            assertThat(trace.stepOfMove(big(move)).intValue()).isEqualTo(notes.moveSteps.get(move - 1));
            assertThat(run.game().orElseThrow().move(big(move))).isEqualTo(notes.moves.get(move - 1));
        }
        notes.spans.forEach((number, span) -> {
            Call call = trace.call(big(number));
            assertThat(List.of(call.firstStep(), call.lastStep(), call.innerCalls(), call.moves()))
                    .hasToString(span);
        });
    }

    @Property(seed = "2")
    void aStreamFromAnywhereGivesTheStepsThatJumpsGiveAndItsMovesAreLegal(
            @ForAll @IntRange(min = 1, max = 64) int disks, @ForAll Random random) {
        Run run = Run.solving(anyPuzzle(disks, random));
        Trace trace = run.trace();
        Game game = run.game().orElseThrow();
        BigInteger first = anyStep(trace, random);
        BigInteger last = first.add(big(20)).min(trace.steps());
        List<Step> steps = new ArrayList<>();
        trace.forEachStep(first, last, steps::add);
        assertThat(steps).hasSize(last.subtract(first).intValue() + 1);
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            assertThat(step).isEqualTo(trace.stepAt(first.add(big(i))));
            if (step.event() == Event.MOVE) {
                assertThat(game.boardAfter(step.moves().subtract(ONE)).after(game.move(step.moves())))
                        .isEqualTo(game.boardAfter(step.moves()));
                assertThat(trace.line(step.lines()).text()).isEqualTo(step.output());
            }
        }
    }

    @Example
    void sixtyFourDisksAreCountedExactly() {
        Trace trace = trace(64);
        assertThat(trace.steps()).hasToString("92233720368547758077");
        assertThat(trace.calls()).hasToString("36893488147419103231");
        assertThat(trace.moves()).hasToString("18446744073709551615");
        assertThat(trace.greatestDepth()).isEqualTo(65);
        assertThat(trace.stepAt(trace.stepOfMove(TWO.pow(63))).output()).isEqualTo("Move disk 64 from A to C");
        assertThat(run(64).game().orElseThrow().boardAfter(trace.moves())).isEqualTo(Board.start(64, Peg.RIGHT));
    }

    @Example
    void framesPointAtTheirOwnLinesOfTheSource() {
        Trace trace = trace(3);
        List<String> lines = Lesson.source().lines().map(String::strip).toList();
        Function<Frame, String> code = frame -> lines.get(frame.line() - 1) + " | " + lines.get(frame.resumeLine() - 1);
        List<String> stack = trace.stepAt(big(24)).stack().stream().map(code).toList();
        assertThat(stack.get(0)).startsWith("tower.hanoi(").endsWith("tower.showTotal();");
        assertThat(stack.get(1)).startsWith("hanoi(d - 1, via, to, from)").endsWith("| }");
        assertThat(stack.get(2)).startsWith("hanoi(d - 1, from, via, to)").endsWith("moves++;");
        assertThat(stack.get(3)).startsWith("System.out.println(\"Move disk");
        assertThat(code.apply(trace.stepAt(big(4)).running())).startsWith("public void hanoi(");
        assertThat(code.apply(trace.stepAt(big(5)).running())).startsWith("return;");
    }

    @Example
    void numbersOutsideTheRunAreRefusedWithItsRange() {
        Trace trace = trace(2);
        assertThatThrownBy(() -> trace.stepAt(big(18)))
                .hasMessage("There is no step 18: the steps of this run go from 0 to 17.");
        assertThatThrownBy(() -> trace.stepAt(big(-1))).hasMessageContaining("no step -1");
        assertThatThrownBy(() -> trace.stepOfMove(big(4))).hasMessageContaining("from 1 to 3");
        assertThatThrownBy(() -> trace.call(big(8))).hasMessageContaining("no call 8");
    }

    @Test
    void onlyTheSolversRunKnowsItsPuzzleAndItRefusesNothing() {
        Run run = Run.solving(Puzzle.of(2));
        assertThat(run.lessonPuzzle()).contains(Puzzle.of(2));
        assertThat(new Run(run.trace(), Optional.empty()).lessonPuzzle()).isEmpty();
        assertThat(run.stepOfRefusal()).isEmpty();
        assertThat(run.trace().lineAt(TWO, run.trace().stepAt(run.trace().steps())))
                .isEqualTo("Move disk 1 from A to B");
    }
}

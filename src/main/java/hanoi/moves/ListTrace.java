package hanoi.moves;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.puzzle.Game;
import hanoi.puzzle.Move;
import hanoi.trace.Bounds;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.Method;
import hanoi.trace.Part;
import hanoi.trace.Printed;
import hanoi.trace.Program;
import hanoi.trace.SourceFile;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Variable;
import hanoi.util.ComputedList;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** A list of moves as a trace with no calls. Step k is move k, and the first illegal move is the last step. */
final class ListTrace implements Trace {
    private static final Program PROGRAM = new Program(List.of(), List.of(), List.of(), "");

    private final MoveList list;
    private final Game game;
    private final Call main;

    ListTrace(SourceFile file, MoveList list, Game game, int steps) {
        this.list = list;
        this.game = game;
        BigInteger last = BigInteger.valueOf(steps);
        Method method = new Method("main", file, List.of(), false);
        main = new Call(ZERO, ZERO, 0, method, List.of(), ZERO, last, ZERO, last, 0, null, true);
    }

    @Override
    public Program program() {
        return PROGRAM;
    }

    @Override
    public BigInteger steps() {
        return main.lastStep();
    }

    @Override
    public Step stepAt(BigInteger number) {
        Bounds.check("step", number, ZERO, steps());
        boolean start = number.signum() == 0;
        int line = start ? 0 : list.moves().get(number.intValue() - 1).line();
        List<Frame> stack = List.of(new Frame(main, line, line));
        String output = start ? "" : line(number).text();
        return new Step(number, start ? Event.START : Event.MOVE, stack, ZERO, number, number, output);
    }

    @Override
    public Call call(BigInteger number) {
        Bounds.check("call", number, ZERO, ZERO);
        return main;
    }

    @Override
    public List<Part> partsOf(Call call) {
        return new ComputedList<>(steps().intValue(), index -> line(BigInteger.valueOf(index + 1L)));
    }

    @Override
    public BigInteger stepOfMove(BigInteger move) {
        Bounds.check("move", move, ONE, steps());
        return move;
    }

    @Override
    public Printed line(BigInteger number) {
        Bounds.check("line", number, ONE, steps());
        Move move = game.move(number);
        String route =
                " from " + list.names().of(move.from()) + " to " + list.names().of(move.to());
        return new Printed(number, "Move " + game.diskOf(move) + route, number, "");
    }

    @Override
    public Optional<String> valueOf(Variable variable, Step step) {
        return Optional.empty();
    }
}

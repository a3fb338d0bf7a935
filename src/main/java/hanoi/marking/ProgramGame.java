package hanoi.marking;

import hanoi.marking.diagnosis.ParameterRoles;
import hanoi.puzzle.Board;
import hanoi.puzzle.Game;
import hanoi.puzzle.Job;
import hanoi.puzzle.Move;
import hanoi.puzzle.Puzzle;
import hanoi.trace.Call;
import java.math.BigInteger;
import java.util.Optional;

/** A program's moves on the pegs, with each call's job under the student's own parameter names. */
record ProgramGame(Game moves, Optional<ParameterRoles> roles) implements Game {
    @Override
    public Puzzle puzzle() {
        return moves.puzzle();
    }

    @Override
    public Board boardAfter(BigInteger made) {
        return moves.boardAfter(made);
    }

    @Override
    public Move move(BigInteger number) {
        return moves.move(number);
    }

    @Override
    public Optional<Refusal> refusal() {
        return moves.refusal();
    }

    @Override
    public Optional<Job> jobOf(Call call) {
        return roles.flatMap(
                its -> call.isMain() ? its.firstJob() : its.jobOf(call.number().intValue()));
    }
}

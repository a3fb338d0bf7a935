package hanoi.export;

import hanoi.puzzle.Board;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Run;
import hanoi.puzzle.TextPicture;
import hanoi.table.Sentence;
import hanoi.table.Wording;
import hanoi.trace.Step;
import hanoi.trace.Trace;

/** One step for a person to read: what happens, the counts, the pegs and the stack. */
final class StateText {
    private StateText() {}

    static String of(Run run, Step step) {
        Trace trace = run.trace();
        StringBuilder text = new StringBuilder();
        text.append("Step %s of %s: %s\n"
                .formatted(step.number(), trace.steps(), step.event().word()));
        text.append(Sentence.of(run, step)).append('\n');
        text.append("Moves %s of %s, calls %s of %s, depth %s\n"
                .formatted(step.moves(), trace.moves(), step.calls(), trace.calls(), step.depth()));
        run.game().ifPresent(game -> {
            Board board = game.boardAfter(step.moves());
            text.append('\n').append(TextPicture.of(board)).append("\nPegs, bottom first:\n");
            for (Peg peg : Peg.values()) {
                text.append("  ")
                        .append(Wording.peg(game.puzzle().names(), board, peg))
                        .append('\n');
            }
        });
        if (trace.calls().signum() == 0) {
            return text.toString();
        }
        text.append("\nCall stack:\n");
        Wording.stack(step).forEach(line -> text.append("  ").append(line).append('\n'));
        return text.toString();
    }
}

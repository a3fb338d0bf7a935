package hanoi.recorder;

import hanoi.trace.Event;
import hanoi.util.IntList;
import java.util.function.IntUnaryOperator;

/** Turns events into steps. Inside the recursion every piece of output is a step, and typed input is none. Outside it, only a move is. */
final class StepIndex {
    /** The event of each step. A piece with several moves has several steps. Step 0 has no event. */
    final IntList event = new IntList();

    final IntList stepOfMove = new IntList();
    /** The first step at which each piece can be seen. */
    final IntList stepOfPiece = new IntList();

    final IntList firstPieceOfLine = new IntList();
    final int[] firstStep;
    final int[] lastStep;

    private final IntList enterSteps = new IntList();

    private final EventStore store;
    final SilentMoves silent;

    private final boolean inputIsAStep;

    StepIndex(EventStore store, IntUnaryOperator movesInPiece, SilentMoves silent, boolean inputIsAStep) {
        this.inputIsAStep = inputIsAStep;
        this.store = store;
        this.silent = silent;
        firstStep = new int[store.calls() + 1];
        lastStep = new int[store.calls() + 1];
        event.add(-1);
        for (int at = 0; at < store.events.size(); at++) {
            addSilentMoves(at);
            int kind = store.events.get(at) & 3;
            int number = store.events.get(at) >> 2;
            if (kind == EventStore.PIECE) {
                addPiece(at, number, movesInPiece.applyAsInt(number));
                continue;
            }
            (kind == EventStore.ENTER ? firstStep : lastStep)[number] = event.size();
            if (kind == EventStore.ENTER) {
                enterSteps.add(event.size());
            }
            event.add(at);
        }
        addSilentMoves(store.events.size());
        for (int call = store.running; call > 0; call = store.caller.get(call)) {
            lastStep[call] = steps();
        }
        lastStep[0] = steps();
    }

    StepIndex withStepsForInput() {
        if (store.typed.isEmpty()) {
            return this;
        }
        int[] moves = new int[store.pieceText.size()];
        for (int move = 0; move < stepOfMove.size() && silent.event.size() == 0; move++) {
            moves[itemAt(stepOfMove.get(move))]++;
        }
        return new StepIndex(store, piece -> moves[piece], silent, true);
    }

    /** Whether a piece is typed input that is kept apart from the output. */
    boolean isInput(int piece) {
        return store.typed.get(piece) && !inputIsAStep;
    }

    int steps() {
        return event.size() - 1;
    }

    int callsAt(int step) {
        return enterSteps.countUpTo(step);
    }

    int movesAt(int step) {
        return stepOfMove.countUpTo(step);
    }

    int piecesAt(int step) {
        return stepOfPiece.countUpTo(step);
    }

    boolean isMove(int step) {
        int moves = movesAt(step);
        return moves > 0 && stepOfMove.get(moves - 1) == step;
    }

    /** {@link EventStore#ENTER}, {@link EventStore#RETURN} , {@link EventStore#PIECE} or a silent move. */
    int kindAt(int step) {
        return isSilent(step) ? EventStore.SILENT_MOVE : store.events.get(event.get(step)) & 3;
    }

    /** The number of the step's call, piece or silent move. */
    int itemAt(int step) {
        return isSilent(step) ? movesAt(step) - 1 : store.events.get(event.get(step)) >> 2;
    }

    int runningAt(int step) {
        if (isSilent(step)) {
            return silent.callOf(itemAt(step));
        }
        if (step == 0) {
            return 0;
        }
        return kindAt(step) == EventStore.PIECE ? store.pieceCall.get(itemAt(step)) : itemAt(step);
    }

    Event eventAt(int step) {
        if (step == 0) {
            return Event.START;
        }
        return switch (kindAt(step)) {
            case EventStore.ENTER -> Event.ENTER;
            case EventStore.RETURN -> Event.RETURN;
            default -> isMove(step) ? Event.MOVE : Event.PRINT;
        };
    }

    private boolean isSilent(int step) {
        return silent.event.size() > 0 && isMove(step);
    }

    /** Adds a step for each silent move that comes before event {@code at}. These steps all refer to the previous event. */
    private void addSilentMoves(int at) {
        while (stepOfMove.size() < silent.event.size() && silent.event.get(stepOfMove.size()) <= at) {
            stepOfMove.add(event.size());
            event.add(at - 1);
        }
    }

    private void addPiece(int at, int piece, int moves) {
        if (piece == 0 || store.endsLine.get(piece - 1)) {
            firstPieceOfLine.add(piece);
        }
        int steps = Math.max(moves, store.pieceCall.get(piece) > 0 && !isInput(piece) ? 1 : 0);
        stepOfPiece.add(steps == 0 ? steps() : event.size());
        for (int i = 0; i < steps; i++) {
            if (moves > 0) {
                stepOfMove.add(event.size());
            }
            event.add(at);
        }
    }
}

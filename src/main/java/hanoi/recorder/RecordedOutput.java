package hanoi.recorder;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;

import hanoi.trace.Bounds;
import hanoi.trace.Printed;
import hanoi.values.ValueWriter;
import java.math.BigInteger;
import java.util.stream.IntStream;

/** A recording's output, as lines and as the texts of its steps. */
record RecordedOutput(Recording recording, StepIndex index) {
    private static final int MAX_LENGTH = 2000;

    int linesAt(int step) {
        return index.firstPieceOfLine.countUpTo(index.piecesAt(step) - 1);
    }

    /** A line, from 1, as far as it has been printed at a step. */
    Printed line(BigInteger number, int step) {
        Bounds.check("line", number, ONE, BigInteger.valueOf(index.firstPieceOfLine.size()));
        int first = index.firstPieceOfLine.get(number.intValue() - 1);
        int end = Math.min(index.piecesAt(step), endOf(number.intValue()));
        StringBuilder text = new StringBuilder();
        for (int piece = first; piece < end && text.length() <= MAX_LENGTH; piece++) {
            text.append(shortened(recording.piece(piece)));
        }
        int firstStep = index.stepOfPiece.get(first);
        boolean isOwnStep =
                firstStep > 0 && index.kindAt(firstStep) == EventStore.PIECE && index.itemAt(firstStep) == first;
        return new Printed(
                BigInteger.valueOf(firstStep), shortened(text.toString()), isOwnStep ? moveAt(firstStep) : ZERO, "");
    }

    /** What was typed at the end of a line, or empty. */
    String inputIn(BigInteger number) {
        int last = endOf(number.intValue()) - 1;
        return index.isInput(last) ? recording.piece(last) : "";
    }

    String wholeLine(BigInteger number) {
        Bounds.check("line", number, ONE, BigInteger.valueOf(index.firstPieceOfLine.size()));
        int line = number.intValue();
        return IntStream.range(index.firstPieceOfLine.get(line - 1), endOf(line))
                .mapToObj(recording::piece)
                .collect(joining());
    }

    /** The first piece after a line. */
    private int endOf(int line) {
        return line < index.firstPieceOfLine.size() ? index.firstPieceOfLine.get(line) : recording.pieces();
    }

    /** The output of a step that prints. */
    Printed printedAt(int step) {
        if (index.kindAt(step) == EventStore.SILENT_MOVE) {
            return new Printed(BigInteger.valueOf(step), "", moveAt(step), "");
        }
        int piece = index.itemAt(step);
        // A piece with several moves is printed once, at the first of them.
        String text = index.stepOfPiece.get(piece) == step ? shortened(recording.piece(piece)) : "";
        return new Printed(BigInteger.valueOf(step), text, moveAt(step), "");
    }

    private BigInteger moveAt(int step) {
        return index.isMove(step) ? BigInteger.valueOf(index.movesAt(step)) : ZERO;
    }

    static String shortened(String text) {
        return text.length() > MAX_LENGTH ? ValueWriter.cutAt(text, MAX_LENGTH) : text;
    }
}

package hanoi.recorder;

import hanoi.recorder.lines.LineStore;

/** The output line by line of the source. A step's piece of output may come from several prints. */
record LineOutput(Recording recording, StepIndex index, LineStore store) {
    private static final int MAX_LENGTH = 2000;

    /** What was printed since the row before this one. */
    String printedIn(int row) {
        if (row == 0 || store.kindOf(row - 1).isRow()) {
            return "";
        }
        int last = store.printMoment.countUpTo(row) - 1;
        int before = store.printMoment.countUpTo(store.rowBefore(row)) - 1;
        if (last == before) {
            return "";
        }
        return between(
                before < 0 ? 0 : store.printPiece.get(before),
                before < 0 ? 0 : store.printBytes.get(before),
                last,
                false);
    }

    /** How many lines of output have begun at a moment. */
    int linesAt(int moment) {
        int last = store.printMoment.countUpTo(moment) - 1;
        if (last < 0) {
            return 0;
        }
        return index.firstPieceOfLine.countUpTo(store.printPiece.get(last) - (store.printBytes.get(last) > 0 ? 0 : 1));
    }

    String lastLineAt(int moment) {
        int lines = linesAt(moment);
        return lines == 0
                ? ""
                : between(index.firstPieceOfLine.get(lines - 1), 0, store.printMoment.countUpTo(moment) - 1, true)
                        .replace("\n", "");
    }

    /** From a place in a piece to where a print ended. */
    private String between(int firstPiece, int firstByte, int print, boolean withInput) {
        int lastPiece = store.printPiece.get(print);
        StringBuilder text = new StringBuilder();
        for (int piece = firstPiece;
                piece <= Math.min(lastPiece, recording.pieces() - 1) && text.length() <= MAX_LENGTH;
                piece++) {
            if (index.isInput(piece) && !withInput) {
                continue;
            }
            int end = piece == lastPiece ? store.printBytes.get(print) : Integer.MAX_VALUE;
            text.append(recording.partOfPiece(piece, piece == firstPiece ? firstByte : 0, end));
            text.append(piece < lastPiece && recording.endsLine(piece) ? "\n" : "");
        }
        return RecordedOutput.shortened(text.toString());
    }
}

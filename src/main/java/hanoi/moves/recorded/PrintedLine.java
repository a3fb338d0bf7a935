package hanoi.moves.recorded;

import static java.util.stream.Collectors.joining;

import hanoi.recorder.Recording;
import hanoi.source.SourceLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A line that a call of the solver prints, split into words and numbers.
 *
 * @param piece the last piece of output in it
 * @param callsMade how many recursive calls its call had made by then
 */
record PrintedLine(String text, List<MatchResult> tokens, int piece, int call, int callsMade, SourceLine place) {
    /** In scripts without spaces each sign is a token. */
    private static final String TOKEN =
            "[\\p{IsIdeographic}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsThai}]|\\d+"
                    + "|[\\p{L}\\p{M}&&[^\\p{IsIdeographic}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsThai}]]+";

    private static final int MAX_LENGTH = 400;
    private static final int MAX_LINES = 100_000;

    String token(int column) {
        return tokens.get(column).group();
    }

    /**
     * What the solver's calls print among these pieces. A helper's output counts as its caller's. Empty if there is too much.
     *
     * @param joinsLines whether all that a call prints between two of its calls is one line
     */
    static List<PrintedLine> allOf(SolverMethod solver, IntPredicate pieces, boolean joinsLines) {
        Recording recording = solver.recording;
        Pattern token = Pattern.compile(solver.pegLabels().stream()
                        .filter(label -> label.length() > 1 && !label.matches("\\d+|\\p{IsLatin}+"))
                        .sorted(Comparator.comparingInt(String::length).reversed())
                        .map(label -> Pattern.quote(label) + "|")
                        .collect(joining())
                + TOKEN);
        int[] callsBefore = recording.callsBeforePieces();
        List<PrintedLine> lines = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int piece = 0; piece < recording.pieces() && lines.size() <= MAX_LINES; piece++) {
            int call = pieces.test(piece) && !recording.isInputOrError(piece)
                    ? solver.callAround(recording.callOfPiece(piece))
                    : 0;
            if (call == 0) {
                continue;
            }
            int callsMade = solver.callsMadeBy(call, callsBefore[piece]);
            String printed = recording.piece(piece);
            text.append(printed, 0, Math.min(printed.length(), MAX_LENGTH))
                    .append(recording.endsLine(piece) ? " " : "");
            int next = piece + 1;
            boolean goesOn = (joinsLines || !recording.endsLine(piece))
                    && next < recording.pieces()
                    && !recording.isInputOrError(next)
                    && solver.callAround(recording.callOfPiece(next)) == call
                    && solver.callsMadeBy(call, callsBefore[next]) == callsMade;
            if (!goesOn) {
                String line = text.substring(0, Math.min(text.length(), MAX_LENGTH));
                lines.add(new PrintedLine(line, List.of(), piece, call, callsMade, recording.lineOfPiece(piece)));
                text.setLength(0);
            }
        }
        // Splitting is the slow part, so it waits until the lines are known to be few enough.
        return lines.size() > MAX_LINES
                ? List.of()
                : lines.stream().map(line -> line.splitBy(token)).toList();
    }

    private PrintedLine splitBy(Pattern token) {
        return new PrintedLine(text, token.matcher(text).results().toList(), piece, call, callsMade, place);
    }
}

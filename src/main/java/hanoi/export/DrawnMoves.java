package hanoi.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.puzzle.Board;
import hanoi.puzzle.Move;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Solver;
import hanoi.puzzle.TextPicture;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;

/** The lab exercise: the start, then each move with the position that it leaves, played on a real board. */
public final class DrawnMoves implements Solver.Listener {
    public static final int MAX_DISKS = 10;

    private final StringBuilder text = new StringBuilder();
    private final Puzzle puzzle;
    private final MoveStyle style;
    private Board board;
    private long moves;

    private DrawnMoves(Puzzle puzzle, MoveStyle style) {
        this.puzzle = puzzle;
        this.style = style;
        board = Board.start(puzzle.disks(), puzzle.from());
    }

    /** Writes the moves and pictures, and returns how many moves the recursion made. */
    public static BigInteger write(Puzzle puzzle, MoveStyle style, OutputStream out) throws IOException {
        DrawnMoves drawn = new DrawnMoves(puzzle, style);
        drawn.drawBoard();
        new Solver(drawn).hanoi(puzzle.disks(), puzzle.from(), puzzle.to(), puzzle.via());
        out.write(drawn.text.toString().getBytes(UTF_8));
        return BigInteger.valueOf(drawn.moves);
    }

    @Override
    public void onMove(Move move) {
        board = board.after(move);
        moves++;
        text.append(style.line(move, puzzle.names()));
        drawBoard();
    }

    private void drawBoard() {
        text.append(TextPicture.of(board)).append('\n');
    }
}

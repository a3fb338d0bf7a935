package hanoi.subject;

import hanoi.moves.ListGame;
import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.moves.text.MoveListReader;
import hanoi.moves.text.MoveText;
import hanoi.puzzle.Run;
import hanoi.source.mend.OtherLanguage;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import hanoi.util.Lazy;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A list of moves. Its run holds the whole text, so the run is made only when it is needed. */
public record ListSubject(
        Submission submission, RunOptions options, SubmittedFile file, MoveText text, MoveList moves, Lazy<Run> lazyRun)
        implements Subject.Submitted {
    /** Of several files, it takes the first that lists moves. */
    public static ListSubject read(Submission submission, RunOptions options, List<SubmittedFile> files)
            throws IOException {
        if (files.isEmpty()) {
            throw new UserError("There is no Java file and no list of moves in it.");
        }
        SubmittedFile file = files.stream()
                .filter(candidate -> files.size() == 1 || listsMoves(candidate, options))
                .findFirst()
                .orElse(files.get(0));
        MoveText text = textOf(file, options);
        MoveList moves = movesIn(text, options);
        Lazy<Run> run = new Lazy<>(() -> ListGame.run(new SourceFile(submission.name(), text.whole()), moves));
        return new ListSubject(submission, options, file, text, moves, run);
    }

    /** Code in another language can look like moves. It counts only if it comes with its output, and that solves a real tower. */
    private static MoveList movesIn(MoveText text, RunOptions options) {
        Optional<OtherLanguage> language = OtherLanguage.of(text.start());
        try {
            MoveList moves = MoveListReader.read(text, options.constraints());
            if (language.isEmpty() || (moves.disks() > 1 && moves.finishedOn().isPresent())) {
                return moves;
            }
        } catch (UserError noMoves) {
            if (language.isEmpty()) {
                throw noMoves;
            }
        }
        throw new UserError(
                "It is not a list of moves: " + language.orElseThrow().message() + ".");
    }

    @Override
    public Run run() {
        return lazyRun.get();
    }

    private static boolean listsMoves(SubmittedFile file, RunOptions options) {
        try {
            ReadErrors.explained(() -> MoveListReader.read(textOf(file, options), PuzzleConstraints.NONE));
            return true;
        } catch (UserError notAList) {
            return false;
        }
    }

    private static MoveText textOf(SubmittedFile file, RunOptions options) throws IOException {
        return new MoveText(file.read(MoveText.MAX_MEGABYTES, options.encoding()), TextOrigin.FILE);
    }
}

package hanoi.marking;

import hanoi.moves.text.MoveText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Something that a student has handed in. It is read only when it is checked or opened, never on the event thread. */
public interface Submission {
    /** Fetches a text. */
    @FunctionalInterface
    interface Source {
        MoveText text() throws IOException;
    }

    String name();

    /** The verdict. What cannot be read gets one too, with the cause. */
    Report check(RunOptions task);

    /**
     * Opens it for playing.
     *
     * @throws UserError with the name and the cause
     */
    Subject.HandedIn open(RunOptions task);

    /** The files that it is made of, for whoever wants to hear of changes. */
    default List<Path> files() {
        return List.of();
    }

    /** A Java file, a list of moves, or a folder or zip that holds either. */
    static Submission of(Path path) {
        return new FileSubmission(path);
    }

    static Submission ofMoves(String name, Source source) {
        return new ListSubmission(name, source);
    }
}

package hanoi.moves;

import java.util.Optional;
import java.util.OptionalInt;

/** What the teacher has said about the task. Whatever is left out is taken from the text. */
public record PuzzleConstraints(OptionalInt disks, Optional<String> from, Optional<String> to) {
    public static final PuzzleConstraints NONE =
            new PuzzleConstraints(OptionalInt.empty(), Optional.empty(), Optional.empty());
}

package hanoi.marking;

import hanoi.moves.Given;
import hanoi.moves.ListGame;
import hanoi.moves.MoveList;
import hanoi.moves.MoveListReader;
import hanoi.moves.Text;
import hanoi.moves.Unreadable;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/** Something that a student has handed in: a name, and a way to get its text. */
public record Submission(String name, Source source) {
    private static final String TOO_LARGE =
            "The text is too large for the memory that Java was given. Raise it with -Xmx.";

    /** Fetches the text. It is called only when needed, and never on the event thread. */
    @FunctionalInterface
    public interface Source {
        Text text() throws IOException;
    }

    public static Submission of(Path file) {
        return new Submission(String.valueOf(Objects.requireNonNullElse(file.getFileName(), file)), () -> {
            if (Files.isDirectory(file)) {
                throw new Unreadable("This is a folder. Name the files in it.");
            }
            if (file.toString().toLowerCase(Locale.ROOT).endsWith(".java") && Files.exists(file)) {
                throw new Unreadable("This is a Java program, not a list of moves. Run it, and check what it prints.");
            }
            return Text.read(file);
        });
    }

    /** The verdict. What cannot be read gets one too, with the cause. */
    public Report check(Given given) {
        try {
            Text text = text();
            return Judge.report(name, MoveListReader.read(text, given), text);
        } catch (Unreadable e) {
            return Report.unreadable(name, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            // All that this text took is free again, so the others can still be checked.
            return Report.unreadable(name, TOO_LARGE);
        }
    }

    /**
     * Opens it for playing.
     *
     * @throws Unreadable with the name and the cause
     */
    public Subject.HandedIn open(Given given) {
        try {
            Text text = text();
            MoveList list = MoveListReader.read(text, given);
            return new Subject.HandedIn(
                    ListGame.run(new SourceFile(name, text.whole()), list), Judge.report(name, list, text));
        } catch (Unreadable e) {
            throw new Unreadable(name + ": " + e.getMessage());
        } catch (OutOfMemoryError e) {
            throw new Unreadable(name + ": " + TOO_LARGE);
        }
    }

    private Text text() {
        try {
            return source.text();
        } catch (NoSuchFileException e) {
            throw new Unreadable("There is no such file: it does not exist.");
        } catch (AccessDeniedException e) {
            throw new Unreadable("The file cannot be opened: permission is denied.");
        } catch (IOException e) {
            throw new Unreadable("The file cannot be read: "
                    + (e instanceof FileSystemException named ? named.getReason() : e.getMessage()) + ".");
        }
    }
}

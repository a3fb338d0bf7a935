package hanoi.moves;

/** A text cannot be read as a list of moves. The message names the cause, and passes no judgement on the student. */
public final class Unreadable extends IllegalArgumentException {
    public Unreadable(String cause) {
        super(cause);
    }
}

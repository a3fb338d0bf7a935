package hanoi.ui.pane;

/** Something that moves smoothly between two snapshots. It is only decoration: the model has already changed. */
public interface Animation {
    boolean isMoving();

    void advance(double seconds);

    /** Jumps to the end. */
    void finish();
}

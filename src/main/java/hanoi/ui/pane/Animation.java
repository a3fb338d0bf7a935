package hanoi.ui.pane;

/** Something that glides from one snapshot to the next. It is decoration only: the model is there already. */
public interface Animation {
    boolean isMoving();

    void advance(double seconds);

    /** Jumps to the end. */
    void finish();
}

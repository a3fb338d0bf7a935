package hanoi.progress;

/** What a student does with an example, in order. The progress file stores its name, so that may not change. */
public enum Activity {
    WATCH("Watch"),
    PREDICT("Predict"),
    DRY_RUN("Dry run"),
    MEND("Mend"),
    WRITE("Write");

    public final String title;

    Activity(String title) {
        this.title = title;
    }

    /** The others are only done or not. */
    public boolean hasAScore() {
        return this == PREDICT || this == DRY_RUN;
    }
}

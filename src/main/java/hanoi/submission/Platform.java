package hanoi.submission;

/** Who named a student's files. */
public enum Platform {
    /** Each attempt is complete, and has a receipt. */
    BLACKBOARD,
    BRIGHTSPACE,
    MOODLE,
    CANVAS,
    GRADESCOPE,
    SCHOOLOGY,
    /** {@code Hanoi - Ann Lee.java}, or the other way round, as Google's Classroom and Forms name files. */
    DASHED,
    /** A file or a folder that a person named. */
    NONE;

    /** Whether its names hold a number or a time that no upload to another assignment has. */
    public boolean namesEachUpload() {
        return this != SCHOOLOGY && this != DASHED && this != NONE;
    }
}

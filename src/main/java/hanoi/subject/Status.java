package hanoi.subject;

/** How a program's run ended. This is a fact about the run: how good the program is depends on an exercise. */
public enum Status {
    /** The program ran to its end, or called {@code System.exit}. */
    FINISHED,
    /** The program has no main, and no call that fits was given. */
    NOT_STARTED,
    COMPILE_ERROR,
    /** The program threw something that was not caught, which includes a stack overflow. */
    CRASHED,
    /** The program went past the limit on time, calls or output. */
    ENDLESS,
    /** The program read past the input that it was given. */
    NEEDS_INPUT,
    /** The program uses parts of the JDK that school programs do not need, so it was not run. */
    REFUSED
}

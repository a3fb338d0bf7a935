package hanoi.recorder.child.protocol;

/** How a case of an exercise is run. */
public enum CaseMode {
    PLAIN(0),
    /** The arguments of the marked method's calls are sent too. */
    WITH_INNER_CALLS(0),
    /** The static fields keep the values that the case before it has left. */
    AFTER_THE_LAST(0),
    /** The method is first called once on the same object, and only its second call counts. */
    TWICE_ON_ITS_OBJECT(0),
    /** Every inner call is left out, and gives 0, false or null. If nothing changes, those calls do no work. */
    CUT_AT_TWO(2),
    /** The same for the calls inside the inner calls. */
    CUT_AT_THREE(3),
    /** As {@link #CUT_AT_THREE}, but with 1 and true. */
    CUT_WITH_ONES(3);

    /** The depth at which calls are left out, or 0. */
    public final int cutDepth;

    CaseMode(int cutDepth) {
        this.cutDepth = cutDepth;
    }
}

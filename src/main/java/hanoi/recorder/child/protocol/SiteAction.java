package hanoi.recorder.child.protocol;

/** What a site in a method does. Some have an operand. */
public enum SiteAction {
    /** A line begins. The operand is its number. */
    LINE,
    /** A method that is not recursive has got its arguments. */
    START,
    /** A method is about to be called. The operand is an {@link Effect}. */
    CALL,
    /** A variable, a field or an element is read. */
    READ,
    /** A jump that depends on a test. */
    BRANCH,
    /** The operand is the slot. */
    PARAMETER,
    /** A local variable is set. The operand is the slot. */
    STORE,
    /** The operand is the field's index among the static fields. */
    STORE_STATIC,
    STORE_FIELD,
    STORE_ELEMENT,
    RETURN;

    public boolean stores() {
        return this == STORE || this == STORE_STATIC || this == STORE_FIELD || this == STORE_ELEMENT;
    }

    /** What a call may change without running any of the program's own code. */
    public enum Effect {
        NOTHING,
        /** A StringBuilder or the like. */
        TEXTS,
        /** Any array or collection. */
        CONTAINERS
    }
}

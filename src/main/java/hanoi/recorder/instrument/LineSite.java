package hanoi.recorder.instrument;

import hanoi.recorder.child.protocol.SiteAction;

/**
 * An instruction whose work is recorded.
 *
 * @param method its method's index in the {@link LineTable}
 * @param instruction its index in that method, which decides the variables in scope
 * @param offset where the nearest token before it is in the source
 * @param name the variable, field or method; {@link #ELEMENT} for an array's element
 * @param operand see {@link SiteAction}. For a branch, the ways out of it that are dead ends
 */
public record LineSite(
        SiteAction action, int method, int instruction, int opcode, int line, int offset, String name, int operand) {
    public static final String ELEMENT = "[]";
    static final int DEAD_END_IF_TAKEN = 1;
    static final int DEAD_END_IF_NOT_TAKEN = 2;

    /** Whether a branch has given up looking for a recursive call to make. */
    public boolean isDeadEnd(boolean taken) {
        return action == SiteAction.BRANCH && (operand & (taken ? DEAD_END_IF_TAKEN : DEAD_END_IF_NOT_TAKEN)) != 0;
    }
}

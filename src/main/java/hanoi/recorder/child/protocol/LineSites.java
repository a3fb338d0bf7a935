package hanoi.recorder.child.protocol;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** What each site of a program does. There are none if its lines are not recorded. */
public final class LineSites {
    private static final SiteAction[] ACTIONS = SiteAction.values();

    private final byte[] actions;
    private final int[] operands;

    public LineSites(int count) {
        actions = new byte[count];
        operands = new int[count];
    }

    @SuppressWarnings("EnumOrdinal") // both ends of the pipe are the same build
    public void set(int site, SiteAction action, int operand) {
        actions[site] = (byte) action.ordinal();
        operands[site] = operand;
    }

    public int count() {
        return actions.length;
    }

    public SiteAction actionAt(int site) {
        return ACTIONS[actions[site]];
    }

    public int operandAt(int site) {
        return operands[site];
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeInt(count());
        out.write(actions);
        for (int operand : operands) {
            out.writeInt(operand);
        }
    }

    static LineSites readFrom(DataInputStream in) throws IOException {
        LineSites sites = new LineSites(in.readInt());
        in.readFully(sites.actions);
        for (int site = 0; site < sites.count(); site++) {
            sites.operands[site] = in.readInt();
        }
        return sites;
    }
}

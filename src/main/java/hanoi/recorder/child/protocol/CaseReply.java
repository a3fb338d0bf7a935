package hanoi.recorder.child.protocol;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What the child says about one case. A value is an encoded tree.
 *
 * @param innerCalls the arguments of the marked method's first calls, if they were asked for
 */
public record CaseReply(End end, Printed printed, Left left, Effort effort, List<List<String>> innerCalls) {
    /** The name of the result among the values. An argument's name is its index, and a field has its own. */
    public static final String RESULT = "return";

    /**
     * How and where the case ended.
     *
     * @param exceptions the simple names of the thrown class and its superclasses
     */
    public record End(StopReason reason, List<String> exceptions, String message, String className, int line) {}

    /** {@code drawn} has the shapes on the canvas, in Base64. */
    public record Printed(String text, String drawn, boolean isWhole) {}

    /**
     * The values around a call that returned.
     *
     * @param fitsOldArguments whether the teacher's method accepts the result, given the arguments as they were before the call
     * @param fitsNewArguments the same, given the arguments as the call left them
     */
    public record Left(
            Map<String, String> before, Map<String, String> after, boolean fitsOldArguments, boolean fitsNewArguments) {
        public static final Left NOTHING = new Left(Map.of(), Map.of(), false, false);
    }

    /** For a case of which no more is known than why it stopped. */
    public static CaseReply of(StopReason reason) {
        return new CaseReply(
                new End(reason, List.of(), "", "", 0), new Printed("", "", true), Left.NOTHING, Effort.NONE, List.of());
    }

    public void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(end.reason.name());
        Wire.writeTexts(end.exceptions, out);
        out.writeUTF(end.message);
        out.writeUTF(end.className);
        out.writeInt(end.line);
        Wire.writeText(printed.text, out);
        Wire.writeText(printed.drawn, out);
        out.writeBoolean(printed.isWhole);
        Wire.writeMap(left.before, out);
        Wire.writeMap(left.after, out);
        out.writeBoolean(left.fitsOldArguments);
        out.writeBoolean(left.fitsNewArguments);
        out.writeLong(effort.calls());
        out.writeLong(effort.rounds());
        out.writeLong(effort.starts());
        out.writeInt(effort.deepest());
        out.writeInt(effort.firstLoop());
        out.writeLong(effort.lines());
        out.writeInt(innerCalls.size());
        for (List<String> arguments : innerCalls) {
            Wire.writeTexts(arguments, out);
        }
    }

    public static CaseReply readFrom(DataInputStream in) throws IOException {
        StopReason reason;
        try {
            reason = StopReason.valueOf(in.readUTF());
        } catch (IllegalArgumentException e) {
            throw new IOException("Something else has written to the pipe.", e);
        }
        End end = new End(reason, Wire.readTexts(in), in.readUTF(), in.readUTF(), in.readInt());
        Printed printed = new Printed(Wire.readText(in), Wire.readText(in), in.readBoolean());
        Left left = new Left(Wire.readMap(in), Wire.readMap(in), in.readBoolean(), in.readBoolean());
        Effort effort =
                new Effort(in.readLong(), in.readLong(), in.readLong(), in.readInt(), in.readInt(), in.readLong());
        List<List<String>> innerCalls = new ArrayList<>();
        for (int count = in.readInt(); count > 0; count--) {
            innerCalls.add(Wire.readTexts(in));
        }
        return new CaseReply(end, printed, left, effort, innerCalls);
    }
}

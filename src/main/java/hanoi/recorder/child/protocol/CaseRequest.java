package hanoi.recorder.child.protocol;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One case of an exercise that the child is asked to run.
 *
 * @param index its place among the cases that were added to the program
 * @param switches those that are on, in a program that holds many edits at once
 */
public record CaseRequest(
        CaseTarget target, int index, Input input, CaseMode mode, Limits limits, List<Integer> switches) {
    /** In a program with switches, the method that sets a class's static fields back. */
    public static final String RESET = "reset$";

    /** Its standard input, and the arguments of a main. */
    public record Input(String text, List<String> arguments) {}

    /** A step is a call of a recursive method, or a round of a loop. */
    public record Limits(long millis, long steps, int depth) {}

    public CaseRequest within(long millis) {
        return new CaseRequest(
                target, index, input, mode, new Limits(millis, limits.steps(), limits.depth()), switches);
    }

    public CaseRequest with(Limits others, List<Integer> on) {
        return new CaseRequest(target, index, input, mode, others, on);
    }

    public static void writeAll(List<CaseRequest> requests, DataOutputStream out) throws IOException {
        out.writeInt(requests.size());
        for (CaseRequest request : requests) {
            request.target.writeTo(out);
            out.writeInt(request.index);
            Wire.writeText(request.input.text(), out);
            Wire.writeTexts(request.input.arguments(), out);
            out.writeUTF(request.mode.name());
            out.writeLong(request.limits.millis());
            out.writeLong(request.limits.steps());
            out.writeInt(request.limits.depth());
            out.writeInt(request.switches.size());
            for (int on : request.switches) {
                out.writeInt(on);
            }
        }
    }

    public static List<CaseRequest> readAll(DataInputStream in) throws IOException {
        List<CaseRequest> requests = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            requests.add(new CaseRequest(
                    CaseTarget.readFrom(in),
                    in.readInt(),
                    new Input(Wire.readText(in), Wire.readTexts(in)),
                    CaseMode.valueOf(in.readUTF()),
                    new Limits(in.readLong(), in.readLong(), in.readInt()),
                    readSwitches(in)));
        }
        return requests;
    }

    private static List<Integer> readSwitches(DataInputStream in) throws IOException {
        List<Integer> switches = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            switches.add(in.readInt());
        }
        return switches;
    }
}

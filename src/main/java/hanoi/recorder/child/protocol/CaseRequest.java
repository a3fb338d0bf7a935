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
 * @param input its standard input
 */
public record CaseRequest(CaseTarget target, int index, String input, CaseMode mode, Limits limits) {
    /** A step is a call of a recursive method, or a round of a loop. */
    public record Limits(long millis, long steps) {}

    public CaseRequest within(long millis) {
        return new CaseRequest(target, index, input, mode, new Limits(millis, limits.steps()));
    }

    public static void writeAll(List<CaseRequest> requests, DataOutputStream out) throws IOException {
        out.writeInt(requests.size());
        for (CaseRequest request : requests) {
            request.target.writeTo(out);
            out.writeInt(request.index);
            Wire.writeText(request.input, out);
            out.writeUTF(request.mode.name());
            out.writeLong(request.limits.millis());
            out.writeLong(request.limits.steps());
        }
    }

    public static List<CaseRequest> readAll(DataInputStream in) throws IOException {
        List<CaseRequest> requests = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            requests.add(new CaseRequest(
                    CaseTarget.readFrom(in),
                    in.readInt(),
                    Wire.readText(in),
                    CaseMode.valueOf(in.readUTF()),
                    new Limits(in.readLong(), in.readLong())));
        }
        return requests;
    }
}

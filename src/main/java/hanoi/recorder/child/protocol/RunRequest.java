package hanoi.recorder.child.protocol;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One run that the child is asked for.
 *
 * @param method {@code main}, or the one that makes the call that the user typed
 * @param descriptor empty for those; else that of a method which is called with the {@code arguments} as its own
 * @param readsToTheEnd whether the program asks if there is more input
 * @param fields how many fields are watched
 */
public record RunRequest(
        String className,
        String method,
        String descriptor,
        List<String> arguments,
        String input,
        boolean readsToTheEnd,
        int fields,
        RunLimits limits,
        LineSites sites) {
    public void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(className);
        out.writeUTF(method);
        out.writeUTF(descriptor);
        Wire.writeTexts(arguments, out);
        Wire.writeText(input, out);
        out.writeBoolean(readsToTheEnd);
        out.writeInt(fields);
        out.writeLong(limits.millis());
        out.writeLong(limits.extraMillis());
        out.writeBoolean(limits.onlyCounts());
        sites.writeTo(out);
    }

    public static RunRequest readFrom(DataInputStream in) throws IOException {
        String className = in.readUTF();
        String method = in.readUTF();
        String descriptor = in.readUTF();
        List<String> arguments = Wire.readTexts(in);
        String input = Wire.readText(in);
        return new RunRequest(
                className,
                method,
                descriptor,
                arguments,
                input,
                in.readBoolean(),
                in.readInt(),
                new RunLimits(in.readLong(), in.readLong(), in.readBoolean()),
                LineSites.readFrom(in));
    }

    /** Writes the program's classes, which come before each request. An empty map means the same classes as last time. */
    public static void writeClasses(Map<String, byte[]> classes, DataOutputStream out) throws IOException {
        out.writeInt(classes.size());
        for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
            out.writeUTF(entry.getKey());
            Wire.writeBytes(entry.getValue(), out);
        }
    }

    public static Map<String, byte[]> readClasses(DataInputStream in) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            classes.put(in.readUTF(), Wire.readBytes(in));
        }
        return classes;
    }
}

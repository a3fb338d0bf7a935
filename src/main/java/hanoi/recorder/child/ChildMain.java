package hanoi.recorder.child;

import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.recorder.child.protocol.RunRequest;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;

/** The child JVM. It runs programs, one after another. It exits when its input closes, as when we crash. */
public final class ChildMain {
    private ChildMain() {}

    public static void main(String[] args) {
        DataInputStream in = new DataInputStream(System.in);
        OutputStream out = new FileOutputStream(FileDescriptor.out);

        try {
            Map<String, byte[]> classes = Map.of();
            while (true) {
                Map<String, byte[]> sent = RunRequest.readClasses(in);
                classes = sent.isEmpty() ? classes : sent;
                boolean areCases = in.readBoolean();
                if (areCases) {
                    new CaseBatch(CaseRequest.readAll(in), classes, out).start();
                } else {
                    new ProgramExecution(RunRequest.readFrom(in), new ProgramLoader(classes), out).start();
                }
            }
        } catch (IOException | OutOfMemoryError noMoreOrders) {
            Runtime.getRuntime().halt(0);
        }
    }
}

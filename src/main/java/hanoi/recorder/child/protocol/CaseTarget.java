package hanoi.recorder.child.protocol;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;

/**
 * The method that the cases of an exercise call.
 *
 * @param checker the teacher's method that judges a result, or empty
 * @param fields the names of the fields whose values are wanted
 * @param hasStaticState whether one case could leave something for the next, so that each needs freshly loaded classes
 */
public record CaseTarget(
        String className,
        String method,
        Added added,
        String checker,
        List<String> fields,
        boolean readsToTheEnd,
        boolean hasStaticState) {
    /**
     * The names of the code that was added to the program.
     *
     * @param cases the method that takes a case's index, and returns its arguments
     * @param receiver the method that takes a case's index, and returns the object to call the method on, or null
     * @param arguments a method with the same parameters as the marked one
     * @param helpers the class with the model's own helpers
     */
    public record Added(String cases, String receiver, String arguments, String helpers) {
        /** For a main. */
        public static final Added NOTHING = new Added("", "", "", "");
    }

    public static final String ALL_FIELDS = "*";

    public boolean isMain() {
        return added.cases().isEmpty();
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(className);
        out.writeUTF(method);
        out.writeUTF(added.cases());
        out.writeUTF(added.receiver());
        out.writeUTF(added.arguments());
        out.writeUTF(added.helpers());
        out.writeUTF(checker);
        Wire.writeTexts(fields, out);
        out.writeBoolean(readsToTheEnd);
        out.writeBoolean(hasStaticState);
    }

    static CaseTarget readFrom(DataInputStream in) throws IOException {
        return new CaseTarget(
                in.readUTF(),
                in.readUTF(),
                new Added(in.readUTF(), in.readUTF(), in.readUTF(), in.readUTF()),
                in.readUTF(),
                Wire.readTexts(in),
                in.readBoolean(),
                in.readBoolean());
    }
}

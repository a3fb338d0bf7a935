package hanoi.values;

import hanoi.trace.Contents;
import hanoi.trace.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a {@link ValueTree} into one string and back, for the pipe from the child JVM. A number ends with a colon, and
 * a text follows its length. The root comes first, and then each part.
 */
@SuppressWarnings("EnumOrdinal") // Both ends of the pipe run the same classes.
public final class TreeCodec {
    private static final Value.Kind[] KINDS = Value.Kind.values();
    private static final Contents.Shape[] SHAPES = Contents.Shape.values();
    private static final char FIRST_KIND = 'a';
    private static final char REFERENCE = '@';
    private static final char CUT = '!';

    private final String code;
    private int at;

    private TreeCodec(String code, int start) {
        this.code = code;
        at = start;
    }

    public static String encode(ValueTree tree) {
        StringBuilder code = new StringBuilder(tree.isCut() ? String.valueOf(CUT) : "");
        addValue(code, tree.root());
        for (Contents part : tree.parts()) {
            addNumber(code, part.shape().ordinal());
            addText(code, part.type());
            addNumber(code, part.size());
            addNumber(code, part.names().size());
            for (String name : part.names()) {
                addText(code, name);
            }
            addNumber(code, part.values().size());
            for (Value value : part.values()) {
                addValue(code, value);
            }
        }
        return code.toString();
    }

    /** Reads the tree that starts at this index, and ends where the string ends. */
    public static ValueTree decode(String code, int start) {
        boolean isCut = code.charAt(start) == CUT;
        TreeCodec reader = new TreeCodec(code, isCut ? start + 1 : start);
        Value root = reader.readValue();
        List<Contents> parts = new ArrayList<>();
        while (reader.at < code.length()) {
            parts.add(reader.readPart());
        }
        return new ValueTree(root, parts, isCut);
    }

    private static void addValue(StringBuilder code, Value value) {
        if (value instanceof Value.Plain plain) {
            code.append((char) (FIRST_KIND + plain.kind().ordinal()));
            if (needsLength(plain.kind())) {
                addText(code, plain.text());
            } else {
                code.append(plain.text()).append(':');
            }
        } else {
            addNumber(code.append(REFERENCE), ((Value.Reference) value).id());
        }
    }

    private static void addText(StringBuilder code, String text) {
        addNumber(code, text.length());
        code.append(text);
    }

    private static void addNumber(StringBuilder code, int number) {
        code.append(number).append(':');
    }

    private Contents readPart() {
        Contents.Shape shape = SHAPES[readNumber()];
        String type = readText();
        int size = readNumber();
        List<String> names = new ArrayList<>();
        for (int left = readNumber(); left > 0; left--) {
            names.add(readText());
        }
        List<Value> values = new ArrayList<>();
        for (int left = readNumber(); left > 0; left--) {
            values.add(readValue());
        }
        return new Contents(shape, type, names, values, size);
    }

    private Value readValue() {
        char tag = code.charAt(at++);
        if (tag == REFERENCE) {
            return new Value.Reference(readNumber());
        }
        Value.Kind kind = KINDS[tag - FIRST_KIND];
        return new Value.Plain(kind, needsLength(kind) ? readText() : readUpToColon());
    }

    /** Numbers, booleans and null have no colon in them. Without a length, a recording has room for more arrays. */
    private static boolean needsLength(Value.Kind kind) {
        return kind == Value.Kind.CHAR || kind == Value.Kind.STRING || kind == Value.Kind.OTHER;
    }

    private String readUpToColon() {
        int start = at;
        at = code.indexOf(':', start) + 1;
        return code.substring(start, at - 1);
    }

    private String readText() {
        int length = readNumber();
        at += length;
        return code.substring(at - length, at);
    }

    private int readNumber() {
        int end = code.indexOf(':', at);
        int number = Integer.parseInt(code, at, end, 10);
        at = end + 1;
        return number;
    }
}

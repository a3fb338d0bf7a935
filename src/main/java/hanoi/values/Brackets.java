package hanoi.values;

import hanoi.trace.Contents;

/** What stands around the elements of an array or a collection, as the JDK prints it. */
enum Brackets {
    SQUARE("[", "]"),
    CURLY("{", "}"),
    OPTIONAL("Optional[", "]"),
    NONE("", "");

    final String opening;
    final String closing;

    Brackets(String opening, String closing) {
        this.opening = opening;
        this.closing = closing;
    }

    static Brackets of(Contents contents) {
        if (contents.type().equals(ValueTree.OPTIONAL)) {
            return OPTIONAL;
        }
        if (contents.type().equals(ValueTree.ENTRY)) {
            return NONE;
        }
        return contents.shape() == Contents.Shape.MAP ? CURLY : SQUARE;
    }
}

package hanoi.export.web;

/** Keeps text from being read as markup. */
public final class Html {
    private Html() {}

    /** For text between tags, not for attributes. */
    public static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}

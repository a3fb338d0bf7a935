package hanoi.export;

/** Keeps text from being read as markup. */
final class Html {
    private Html() {}

    /** For text between tags, not for attributes. */
    static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}

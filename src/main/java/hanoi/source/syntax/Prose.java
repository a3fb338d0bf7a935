package hanoi.source.syntax;

/** The words of a comment, as a reader would say them. */
public final class Prose {
    private Prose() {}

    /** On one line, with Javadoc's stars, tags and HTML turned into plain sentences. */
    public static String of(String comment) {
        return comment.replaceAll("(?m)^\\h*\\*+\\h?", "")
                .replaceAll("\\{@\\w+ ([^}]*)}", "$1")
                .replaceAll("</?(p|code|b|i|em|br|pre|ul|li)>", " ")
                .replaceAll("\\s+", " ")
                .replaceAll("\\.? ?@param (\\w+)", ". $1:")
                .replaceAll("\\.? ?@(return|throw)s?\\b", ". It $1s")
                .replaceFirst("^\\. ", "")
                .strip()
                .replaceFirst("(?<=[\\w)])$", ".");
    }
}

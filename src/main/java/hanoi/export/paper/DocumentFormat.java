package hanoi.export.paper;

/** The forms in which a {@link Document} is saved. HTML is for a word processor. */
public enum DocumentFormat {
    PDF,
    HTML
}

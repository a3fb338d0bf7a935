package hanoi.source;

import java.util.Optional;

/** A part of one line, from a column up to another. Columns are counted from 0. */
public record Span(String line, int start, int end) {
    /** Between two offsets in a text, as far as the first one's line goes. An empty range stands for the character before it. */
    public static Optional<Span> in(String text, long from, long to) {
        int start =
                (int) Math.min(from < to ? from : from - 1, text.stripTrailing().length() - 1L);
        if (start < 0 || text.charAt(start) == '\n') {
            return Optional.empty();
        }
        int lineStart = text.lastIndexOf('\n', start) + 1;
        int lineEnd = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
        int end = (int) Math.min(Math.max(to, start + 1L), lineEnd);
        return Optional.of(new Span(text.substring(lineStart, lineEnd), start - lineStart, end - lineStart));
    }

    public String text() {
        return line.substring(start, end);
    }

    /**
     * Finds this span's code in another version of the line, such as the one that was typed. The match with the most similar surroundings wins.
     * Empty if that line does not have it.
     */
    public Optional<Span> on(String other) {
        Span best = null;
        for (int at = other.indexOf(text()); at >= 0; at = other.indexOf(text(), at + 1)) {
            Span found = new Span(other, at, at + end - start);
            if (best == null || agreement(found) > agreement(best)) {
                best = found;
            }
        }
        return Optional.ofNullable(best);
    }

    private int agreement(Span other) {
        int before = 0;
        while (before < Math.min(start, other.start)
                && line.charAt(start - before - 1) == other.line.charAt(other.start - before - 1)) {
            before++;
        }
        int after = 0;
        while (end + after < line.length()
                && other.end + after < other.line.length()
                && line.charAt(end + after) == other.line.charAt(other.end + after)) {
            after++;
        }
        return before + after;
    }
}

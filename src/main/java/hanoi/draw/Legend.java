package hanoi.draw;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Consumer;

/** One line that says what a picture's marks mean. The entries that matter most come first, since the last may not fit. */
public record Legend(List<Entry> entries) {
    public static final Legend NONE = new Legend(List.of());

    private static final double TEXT_SIZE = 12;
    private static final double SAMPLE_HEIGHT = 12;
    private static final double AFTER_SAMPLE = 5;
    private static final double GAP = 12;

    /** {@code sample} paints the mark into a box of that width. A mark that explains itself has an empty text. */
    public record Entry(String text, String shortText, double sampleWidth, Consumer<Rectangle2D> sample) {
        public Entry(String text, double sampleWidth, Consumer<Rectangle2D> sample) {
            this(text, text, sampleWidth, sample);
        }

        /** A remark that has no mark. */
        public static Entry ofWords(String text, String shortText) {
            return new Entry(text, shortText, 0, box -> {});
        }

        Entry shortened() {
            return new Entry(shortText, sampleWidth, sample);
        }

        double width(TextMeasurer measurer) {
            if (text.isEmpty()) {
                return sampleWidth + GAP / 2;
            }
            return sampleWidth + AFTER_SAMPLE + measurer.widthOf(text, TextStyle.plain(TEXT_SIZE, Color.BLACK)) + GAP;
        }
    }

    public static Legend ofWords(String text, String shortText) {
        return new Legend(List.of(Entry.ofWords(text, shortText)));
    }

    public double width(TextMeasurer measurer) {
        return entries.stream().mapToDouble(entry -> entry.width(measurer)).sum();
    }

    /** With the short texts if the long ones do not fit, and then as many whole entries as fit. */
    public Legend within(double width, TextMeasurer measurer) {
        if (width(measurer) <= width) {
            return this;
        }
        Legend fewer = new Legend(entries.stream().map(Entry::shortened).toList());
        while (!fewer.entries.isEmpty() && fewer.width(measurer) > width) {
            fewer = new Legend(fewer.entries.subList(0, fewer.entries.size() - 1));
        }
        return fewer;
    }

    public void paint(Surface surface, Palette palette, double left, double middle) {
        double x = left;
        for (Entry entry : entries) {
            entry.sample()
                    .accept(new Rectangle2D.Double(x, middle - SAMPLE_HEIGHT / 2, entry.sampleWidth(), SAMPLE_HEIGHT));
            if (!entry.text().isEmpty()) {
                surface.textLeft(
                        entry.text(),
                        x + entry.sampleWidth() + AFTER_SAMPLE,
                        middle,
                        TextStyle.plain(TEXT_SIZE, palette.of(ColourRole.MUTED)));
            }
            x += entry.width(surface);
        }
    }
}

package hanoi.export.picture;

import hanoi.draw.Palette;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.drawing.DrawnShape;
import hanoi.export.web.Html;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes SVG. The viewer renders the text, in its own font if it lacks ours, so the SVG specifies how wide the text must be. */
public final class SvgSurface implements Surface {
    private final StringBuilder svg = new StringBuilder();
    private final TextMeasurer measurer;

    private SvgSurface(TextMeasurer measurer) {
        this.measurer = measurer;
    }

    static String of(Picture picture, TextMeasurer measurer) {
        SvgSurface surface = new SvgSurface(measurer);
        picture.painter().accept(surface);
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" \
                font-family="Roboto, Arial, Helvetica, sans-serif" stroke-linejoin="round" xml:space="preserve">
                %3$s</svg>
                """.formatted(PathSegments.number(picture.width()), PathSegments.number(picture.height()), surface.svg);
    }

    @Override
    public void fill(Shape shape, Color colour) {
        svg.append("<path d=\"%s\" fill=\"%s\"/>\n".formatted(PathSegments.svgPathOf(shape), Palette.hex(colour)));
    }

    @Override
    public void stroke(Shape shape, Color colour, double width, boolean dashed) {
        String dashes = dashed ? " stroke-dasharray=\"4 3\"" : "";
        svg.append("<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\"%s/>\n"
                .formatted(PathSegments.svgPathOf(shape), Palette.hex(colour), PathSegments.number(width), dashes));
    }

    @Override
    public void shape(DrawnShape shape) {
        svg.append("<path d=\"").append(PathSegments.svgPathOf(shape.path())).append('"');
        attributesOf(shape)
                .forEach((name, value) ->
                        svg.append(' ').append(name).append("=\"").append(value).append('"'));
        svg.append(shape.pen() == null ? " fill=\"" : " stroke=\"")
                .append(Palette.hex(shape.colour()))
                .append("\"/>\n");
    }

    /** All of a shape's style but its colour. */
    public static Map<String, String> attributesOf(DrawnShape shape) {
        Map<String, String> attributes = new LinkedHashMap<>();
        BasicStroke pen = shape.pen();
        if (pen != null) {
            attributes.put("fill", "none");
            attributes.put("stroke-width", PathSegments.number(pen.getLineWidth()));
            attributes.put("stroke-linecap", List.of("butt", "round", "square").get(pen.getEndCap()));
            attributes.put("stroke-linejoin", List.of("miter", "round", "bevel").get(pen.getLineJoin()));
            if (pen.getLineJoin() == BasicStroke.JOIN_MITER) {
                attributes.put("stroke-miterlimit", PathSegments.number(pen.getMiterLimit()));
            }
        } else if (shape.isEvenOdd()) {
            attributes.put("fill-rule", "evenodd");
        }
        if (shape.colour().getAlpha() < 255) {
            attributes.put("opacity", PathSegments.number(shape.colour().getAlpha() / 255.0));
        }
        return attributes;
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle style) {
        if (!text.isBlank()) {
            // Squeezing would tear the letters of a joined script apart.
            String length = text.chars().allMatch(c -> c < 0x250)
                    ? " textLength=\"" + PathSegments.number(widthOf(text, style))
                            + "\" lengthAdjust=\"spacingAndGlyphs\""
                    : "";
            svg.append("<text x=\"%s\" y=\"%s\" font-size=\"%s\"%s fill=\"%s\"%s>%s</text>\n"
                    .formatted(
                            PathSegments.number(x),
                            PathSegments.number(baseline),
                            PathSegments.number(style.size()),
                            faceOf(style),
                            Palette.hex(style.colour()),
                            length,
                            Html.escaped(text).replaceAll("[\\p{Cc}\\uFFFE\\uFFFF]", " ")));
        }
    }

    @Override
    public double widthOf(String text, TextStyle style) {
        return measurer.widthOf(text, style);
    }

    private static String faceOf(TextStyle style) {
        return switch (style.face()) {
            case PLAIN -> "";
            case BOLD -> " font-weight=\"bold\"";
            case CODE -> " font-family=\"'JetBrains Mono', Consolas, Menlo, monospace\"";
        };
    }
}

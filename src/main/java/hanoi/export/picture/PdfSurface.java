package hanoi.export.picture;

import static java.util.stream.Collectors.joining;

import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.drawing.DrawnShape;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;

/** Writes PDF: a page for each picture, with real text. The same pictures give the same bytes. */
public final class PdfSurface implements Surface {
    // PDF viewers refuse a page longer than 200 inches.
    private static final double MAX_PAGE_POINTS = 14_400;

    private final StringBuilder content = new StringBuilder();
    private final PdfFonts fonts;
    private final ExportFonts exportFonts;
    private final PDResources resources;

    private PdfSurface(PdfFonts fonts, ExportFonts exportFonts, PDResources resources) {
        this.resources = resources;
        this.fonts = fonts;
        this.exportFonts = exportFonts;
    }

    public static void write(
            List<Picture> pages, String title, ExportFonts exportFonts, DoubleConsumer progress, OutputStream out)
            throws IOException {
        try (PDDocument document = new PDDocument()) {
            PdfFonts fonts = new PdfFonts(document);
            PDResources resources = new PDResources();
            resources.getCOSObject().setItem(COSName.FONT, fonts.resources);
            for (Picture picture : pages) {
                double scale = Math.min(1, MAX_PAGE_POINTS / Math.max(picture.width(), picture.height()));
                PdfSurface surface = new PdfSurface(fonts, exportFonts, resources);
                // Painters count downwards from the top.
                surface.content.append(String.format(
                        Locale.ROOT, "%1$.5f 0 0 -%1$.5f 0 %2$.2f cm 1 j\n", scale, picture.height() * scale));
                picture.painter().accept(surface);
                PDPage page = new PDPage(
                        new PDRectangle((float) (picture.width() * scale), (float) (picture.height() * scale)));
                page.setResources(resources);
                page.getCOSObject().setItem(COSName.CONTENTS, fonts.streamOf(surface.content));
                document.addPage(page);
                progress.accept(document.getNumberOfPages() / (double) pages.size());
            }
            fonts.finish();
            document.getDocumentInformation().setTitle(title);
            document.setDocumentId((long) title.hashCode());
            document.save(out, CompressParameters.NO_COMPRESSION);
        }
    }

    @Override
    public void fill(Shape shape, Color colour) {
        content.append(rgb(colour)).append(" rg\n").append(pathOf(shape)).append("f\n");
    }

    @Override
    public void stroke(Shape shape, Color colour, double width, boolean dashed) {
        content.append(rgb(colour) + " RG " + PathSegments.number(width) + (dashed ? " w [4 3] 0 d\n" : " w [] 0 d\n"));
        content.append(pathOf(shape)).append("S\n");
    }

    /** PDF numbers its caps and joins as Java does. */
    @Override
    public void shape(DrawnShape shape) {
        BasicStroke pen = shape.pen();
        content.append("q ");
        if (shape.colour().getAlpha() < 255) {
            content.append("/").append(opacityNamed(shape.colour().getAlpha())).append(" gs ");
        }
        content.append(rgb(shape.colour()));
        if (pen == null) {
            content.append(" rg\n").append(pathOf(shape.path())).append(shape.isEvenOdd() ? "f* Q\n" : "f Q\n");
        } else {
            content.append(" RG [] 0 d " + PathSegments.number(pen.getLineWidth()) + " w " + pen.getEndCap() + " J "
                    + pen.getLineJoin() + " j " + PathSegments.number(pen.getMiterLimit()) + " M\n");
            content.append(pathOf(shape.path())).append("S Q\n");
        }
    }

    private String opacityNamed(int alpha) {
        COSName name = COSName.getPDFName("A" + alpha);
        if (resources.getExtGState(name) == null) {
            PDExtendedGraphicsState state = new PDExtendedGraphicsState();
            state.setStrokingAlphaConstant(alpha / 255f);
            state.setNonStrokingAlphaConstant(alpha / 255f);
            resources.put(name, state);
        }
        return name.getName();
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle style) {
        String position = PathSegments.number(x) + " " + PathSegments.number(baseline);
        content.append("BT " + rgb(style.colour()) + " rg 1 0 0 -1 " + position + " Tm\n");
        String size = PathSegments.number(style.size());
        for (ExportFonts.TextRun run : exportFonts.runsOf(text, style)) {
            for (PdfFonts.Glyphs glyphs : Uncheck.get(() -> fonts.glyphsOf(run, style.face()))) {
                content.append("/" + glyphs.font() + " " + size + " Tf <" + glyphs.hex() + "> Tj\n");
            }
        }
        content.append("ET\n");
    }

    @Override
    public double widthOf(String text, TextStyle style) {
        return exportFonts.widthOf(text, style);
    }

    static String pathOf(Shape shape) {
        StringBuilder path = new StringBuilder();
        PathSegments.walk(shape, (operator, points) -> {
            DoubleStream.of(points)
                    .forEach(value -> path.append(PathSegments.number(value)).append(' '));
            path.append(operator == 'Z' ? 'h' : Character.toLowerCase(operator)).append('\n');
        });
        return path.toString();
    }

    private static String rgb(Color colour) {
        return IntStream.of(colour.getRed(), colour.getGreen(), colour.getBlue())
                .mapToObj(channel -> PathSegments.number(channel / 255.0))
                .collect(joining(" "));
    }
}

package hanoi.export.picture;

import static java.util.Objects.requireNonNull;

import hanoi.draw.TextStyle;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/**
 * A PDF's fonts. Ours are embedded. A system font may not allow that, so Java draws such text into one glyph of a Type
 * 3 font, mapped back to its characters. Text in any script can then be searched and copied.
 */
final class PdfFonts {
    private static final int GLYPHS_PER_FONT = 100;

    /** How the PDF shows a run of text: a font's resource name, and its character codes in hex. */
    record Glyphs(String font, String hex) {}

    /** A glyph of a Type 3 font. The first glyph of a text run draws the whole run. */
    private record Shaped(ExportFonts.TextRun run, int place, String text, double width) {}

    final COSDictionary resources = new COSDictionary();
    private final PDDocument document;
    private final Map<TextStyle.Face, PDType0Font> embedded = new EnumMap<>(TextStyle.Face.class);
    private final Map<Shaped, Integer> shaped = new LinkedHashMap<>();

    PdfFonts(PDDocument document) {
        this.document = document;
    }

    List<Glyphs> glyphsOf(ExportFonts.TextRun run, TextStyle.Face face) throws IOException {
        if (!run.isBundled()) {
            // PDF viewers expect right-to-left text in the order that it has on the page, and reverse it themselves.
            IntStream backwards = new StringBuilder(run.text()).reverse().codePoints();
            List<String> texts =
                    run.rightToLeft() ? backwards.mapToObj(Character::toString).toList() : List.of(run.text());
            return IntStream.range(0, texts.size())
                    .map(place -> shaped.computeIfAbsent(
                            new Shaped(run, place, texts.get(place), run.width() / texts.size()), key -> shaped.size()))
                    .mapToObj(index ->
                            new Glyphs("S" + index / GLYPHS_PER_FONT, "%02X".formatted(index % GLYPHS_PER_FONT + 1)))
                    .toList();
        }
        if (!embedded.containsKey(face)) {
            try (InputStream file = ExportFonts.fileOf(face)) {
                embedded.put(face, PDType0Font.load(document, file));
            }
        }
        PDType0Font font = requireNonNull(embedded.get(face));
        resources.setItem(face.name(), font);
        run.text().codePoints().forEach(font::addToSubset);
        return List.of(new Glyphs(face.name(), HexFormat.of().formatHex(font.encode(run.text()))));
    }

    /** Call this after all the pages are written. */
    void finish() throws IOException {
        for (PDType0Font font : embedded.values()) {
            font.subset();
        }
        List<Shaped> all = List.copyOf(shaped.keySet());
        for (int first = 0; first < all.size(); first += GLYPHS_PER_FONT) {
            resources.setItem(
                    "S" + first / GLYPHS_PER_FONT,
                    type3(all.subList(first, Math.min(all.size(), first + GLYPHS_PER_FONT))));
        }
    }

    COSStream streamOf(CharSequence content) throws IOException {
        COSStream stream = document.getDocument().createCOSStream();
        try (OutputStream out = stream.createOutputStream(COSName.FLATE_DECODE)) {
            out.write(content.toString().getBytes(StandardCharsets.US_ASCII));
        }
        return stream;
    }

    private COSDictionary type3(List<Shaped> glyphs) throws IOException {
        COSDictionary drawings = new COSDictionary();
        COSArray names = new COSArray(List.of(COSInteger.ONE));
        StringBuilder texts = new StringBuilder();
        for (int code = 1; code <= glyphs.size(); code++) {
            Shaped glyph = glyphs.get(code - 1);
            Shape outline = AffineTransform.getScaleInstance(1, -1)
                    .createTransformedShape(glyph.place() == 0 ? glyph.run().outline() : new Path2D.Double());
            Rectangle box = outline.getBounds();
            String bounds = box.x + " " + box.y + " " + (box.x + box.width) + " " + (box.y + box.height);
            String header = PathSegments.number(glyph.width()) + " 0 " + bounds + " d1\n";
            drawings.setItem("g" + code, streamOf(header + PdfSurface.pathOf(outline) + "f"));
            names.add(COSName.getPDFName("g" + code));

            texts.append("<%02X> <%s>\n"
                    .formatted(code, HexFormat.of().formatHex(glyph.text().getBytes(StandardCharsets.UTF_16BE))));
        }
        COSDictionary encoding = new COSDictionary();
        encoding.setItem(COSName.DIFFERENCES, names);
        COSDictionary font = new COSDictionary();
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE3);
        DoubleStream widths = glyphs.stream().mapToDouble(glyph -> glyph.run().width());
        font.setItem(
                COSName.FONT_BBOX, numbers(DoubleStream.of(0, -300, widths.max().orElse(0), 1000)));
        font.setItem(COSName.FONT_MATRIX, numbers(DoubleStream.of(0.001, 0, 0, 0.001, 0, 0)));
        font.setItem(COSName.CHAR_PROCS, drawings);
        font.setItem(COSName.ENCODING, encoding);
        font.setInt(COSName.FIRST_CHAR, 1);
        font.setInt(COSName.LAST_CHAR, glyphs.size());
        font.setItem(COSName.WIDTHS, numbers(glyphs.stream().mapToDouble(Shaped::width)));
        font.setItem(COSName.TO_UNICODE, streamOf("""
                /CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Spellings def /CMapType 2 def
                1 begincodespacerange <00> <FF> endcodespacerange
                %s beginbfchar
                %sendbfchar
                endcmap CMapName currentdict /CMap defineresource pop end end
                """.formatted(glyphs.size(), texts)));
        return font;
    }

    private static COSArray numbers(DoubleStream values) {
        return new COSArray(
                values.<COSBase>mapToObj(value -> new COSFloat((float) value)).toList());
    }
}

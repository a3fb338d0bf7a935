package hanoi.ui.widget;

import static java.util.stream.Collectors.joining;

import hanoi.export.table.TableFormat;
import hanoi.table.Table;
import java.awt.Image;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Something for the clipboard, in one or more formats, the best first. */
public record Clipping(List<DataFlavor> flavors, Function<DataFlavor, Object> data) implements Transferable {
    public static Clipping of(Image image) {
        return new Clipping(List.of(DataFlavor.imageFlavor), flavor -> image);
    }

    /** As HTML for word processors, and with tabs between its cells for everything else. */
    public static Clipping of(Table table) {
        return new Clipping(
                List.of(DataFlavor.allHtmlFlavor, DataFlavor.stringFlavor),
                flavor -> flavor.equals(DataFlavor.stringFlavor) ? TableFormat.TSV.toText(table) : asciiHtml(table));
    }

    @Override
    public DataFlavor[] getTransferDataFlavors() {
        return flavors.toArray(DataFlavor[]::new);
    }

    @Override
    public boolean isDataFlavorSupported(DataFlavor flavor) {
        return flavors.contains(flavor);
    }

    @Override
    public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
        if (!isDataFlavorSupported(flavor)) {
            throw new UnsupportedFlavorException(flavor);
        }
        return data.apply(flavor);
    }

    // Programs disagree about the clipboard's charset, and all of them read ASCII.
    private static String asciiHtml(Table table) {
        IntStream html = TableFormat.HTML.toText(table).codePoints();
        return html.mapToObj(c -> c < 128 ? Character.toString(c) : "&#" + c + ";")
                .collect(joining());
    }
}

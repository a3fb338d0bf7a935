package hanoi.ui.widget;

import static java.util.stream.Collectors.joining;

import hanoi.export.table.TableFormat;
import hanoi.table.Table;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.util.List;

/** A table on the clipboard: as HTML for word processors, and with tabs between its cells for everything else. */
public record TableTransferable(Table table) implements Transferable {
    @Override
    public DataFlavor[] getTransferDataFlavors() {
        return new DataFlavor[] {DataFlavor.allHtmlFlavor, DataFlavor.stringFlavor};
    }

    @Override
    public boolean isDataFlavorSupported(DataFlavor flavor) {
        return List.of(getTransferDataFlavors()).contains(flavor);
    }

    @Override
    public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
        if (!isDataFlavorSupported(flavor)) {
            throw new UnsupportedFlavorException(flavor);
        }
        if (flavor.equals(DataFlavor.stringFlavor)) {
            return TableFormat.TSV.toText(table);
        }
        // Programs disagree about the clipboard's charset, and all of them read ASCII.
        return TableFormat.HTML
                .toText(table)
                .codePoints()
                .mapToObj(c -> c < 128 ? Character.toString(c) : "&#" + c + ";")
                .collect(joining());
    }
}

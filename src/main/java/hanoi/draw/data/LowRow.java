package hanoi.draw.data;

import hanoi.draw.Palette;
import hanoi.draw.Surface;

/**
 * A row of cells for a pane with little height: its name is beside it, not above it.
 *
 * @param nameWidth the same for all rows, so that their cells line up
 * @param showsIndexes false under a row that has the same indexes
 */
record LowRow(RowFigure row, double nameWidth, boolean showsIndexes) implements Figure {
    @Override
    public double width() {
        return nameWidth + row.width();
    }

    @Override
    public double height() {
        return row.height() - heightSaved();
    }

    private double heightSaved() {
        return CellStyle.LINE + (showsIndexes ? 0 : row.indexHeight());
    }

    @Override
    public void paint(Surface surface, Palette palette) {
        double cellTop = showsIndexes ? row.indexHeight() : 0;
        CellStyle.paintTitle(
                surface.at(0, cellTop + (CellStyle.HEIGHT - CellStyle.LINE) / 2, 1), palette, row.name(), "");
        row.paintCells(surface.at(nameWidth, -heightSaved(), 1), palette, showsIndexes);
    }

    @Override
    public boolean isFolded() {
        return false;
    }

    @Override
    public String description() {
        return row.description();
    }
}

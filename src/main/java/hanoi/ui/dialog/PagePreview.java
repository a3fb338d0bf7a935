package hanoi.ui.dialog;

import hanoi.draw.ColourRole;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.ImageSurface;
import hanoi.export.picture.Picture;
import hanoi.text.Numbers;
import hanoi.ui.look.Look;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JPanel;

/** Pages one under another, each as wide as the view. They are centred if they leave room, and only those in view are drawn. */
final class PagePreview extends JPanel {
    private static final int GAP = 12;

    private final ExportFonts fonts;
    private List<Picture> pages = List.of();

    PagePreview(ExportFonts fonts) {
        this.fonts = fonts;
    }

    void show(List<Picture> next) {
        pages = next;
        getAccessibleContext().setAccessibleDescription(Numbers.plural(pages.size(), "page"));
        revalidate();
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, pages.size() * spacing() + GAP);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Rectangle clip = graphics.getClipBounds();
        graphics.setColor(Look.colour(ColourRole.BORDER));
        graphics.fillRect(clip.x, clip.y, clip.width, clip.height);
        int top = GAP + Math.max(0, getHeight() - getPreferredSize().height) / 2;
        for (int page = Math.max(0, clip.y - top) / spacing();
                page < pages.size() && page * spacing() < clip.getMaxY();
                page++) {
            Graphics2D sheet =
                    (Graphics2D) graphics.create(GAP, top + page * spacing(), getWidth() - 2 * GAP, spacing() - GAP);
            sheet.setColor(Color.WHITE);
            sheet.fillRect(0, 0, getWidth(), spacing());
            sheet.scale(scale(), scale());
            pages.get(page).painter().accept(new ImageSurface(sheet, fonts));
            sheet.dispose();
        }
    }

    private double scale() {
        return pages.isEmpty()
                ? 1
                : Math.max(1, getParent().getWidth() - 2 * GAP) / pages.get(0).width();
    }

    private int spacing() {
        return GAP + (pages.isEmpty() ? 0 : (int) (pages.get(0).height() * scale()));
    }
}

package hanoi.ui.widget.layout;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.LayoutManager;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts components side by side, and may go on in a new row when the width runs out. MigLayout would add 37 ms to the start. */
public final class RowLayout implements LayoutManager {
    /** The constraint for a component that takes what is left of its row. */
    public static final String STRETCH = "stretch";

    private final int gap;
    private final boolean wraps;
    private final Set<Component> stretching = new HashSet<>();

    /**
     * One row, with its components' sizes cached. Rows can be nested, so measuring a component twice would double the
     * work at each level.
     */
    private final class Row {
        final Map<Component, Dimension> sizes = new LinkedHashMap<>();
        int width;
        int height;

        int widthWith(Dimension size) {
            return sizes.isEmpty() ? size.width : width + UIScale.scale(gap) + size.width;
        }

        void add(Component component, Dimension size) {
            width = widthWith(size);
            height = Math.max(height, size.height);
            sizes.put(component, size);
        }
    }

    public RowLayout(int gap, boolean wraps) {
        this.gap = gap;
        this.wraps = wraps;
    }

    @Override
    public void addLayoutComponent(String constraint, Component component) {
        if (STRETCH.equals(constraint)) {
            stretching.add(component);
        }
    }

    @Override
    public void removeLayoutComponent(Component component) {
        stretching.remove(component);
    }

    @Override
    public Dimension preferredLayoutSize(Container parent) {
        return sizeOf(rows(parent), parent.getInsets());
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
        return preferredLayoutSize(parent);
    }

    @Override
    public void layoutContainer(Container parent) {
        List<Row> rows = rows(parent);
        Insets insets = parent.getInsets();
        int y = insets.top + Math.max(0, parent.getHeight() - sizeOf(rows, insets).height) / 2;
        for (Row row : rows) {
            int x = insets.left;
            int spare = roomIn(parent) - row.width;
            for (Map.Entry<Component, Dimension> entry : row.sizes.entrySet()) {
                Dimension size = entry.getValue();
                int width = size.width + (stretching.contains(entry.getKey()) ? spare : 0);
                entry.getKey().setBounds(x, y + (row.height - size.height) / 2, width, size.height);
                x += width + UIScale.scale(gap);
            }
            y += row.height + rowGap();
        }
    }

    private List<Row> rows(Container parent) {
        int room = wraps && parent.getWidth() > 0 ? roomIn(parent) : Integer.MAX_VALUE;
        Row row = new Row();
        List<Row> rows = new ArrayList<>(List.of(row));
        for (Component component : parent.getComponents()) {
            if (component.isVisible()) {
                Dimension size = component.getPreferredSize();
                if (!row.sizes.isEmpty() && row.widthWith(size) > room) {
                    row = new Row();
                    rows.add(row);
                }
                row.add(component, size);
            }
        }
        return rows;
    }

    /** The width of these components in one row. */
    public int widthOf(List<Component> components) {
        Row row = new Row();
        for (Component component : components) {
            row.add(component, component.getPreferredSize());
        }
        return row.width;
    }

    private static Dimension sizeOf(List<Row> rows, Insets insets) {
        int width = 0;
        int height = (rows.size() - 1) * rowGap();
        for (Row row : rows) {
            width = Math.max(width, row.width);
            height += row.height;
        }
        return new Dimension(width + insets.left + insets.right, height + insets.top + insets.bottom);
    }

    private static int roomIn(Container parent) {
        return parent.getWidth() - parent.getInsets().left - parent.getInsets().right;
    }

    private static int rowGap() {
        return UIScale.scale(3);
    }
}

package hanoi.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.LayoutManager;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Puts components side by side, and may go on in a new row when the width runs out. */
public final class RowLayout implements LayoutManager {
    /** The constraint for a component that takes what is left of its row. */
    public static final String STRETCH = "stretch";

    private final int gap;
    private final boolean wraps;
    private final Set<Component> stretching = new HashSet<>();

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
        List<List<Component>> rows = rows(parent);
        Insets insets = parent.getInsets();
        int width = rows.stream().mapToInt(this::widthOf).max().orElse(0);
        int height = rows.stream().mapToInt(RowLayout::heightOf).sum() + (rows.size() - 1) * rowGap();
        return new Dimension(width + insets.left + insets.right, height + insets.top + insets.bottom);
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
        return preferredLayoutSize(parent);
    }

    @Override
    public void layoutContainer(Container parent) {
        int y = parent.getInsets().top + Math.max(0, parent.getHeight() - preferredLayoutSize(parent).height) / 2;
        for (List<Component> row : rows(parent)) {
            int x = parent.getInsets().left;
            int height = heightOf(row);
            int spare = roomIn(parent) - widthOf(row);
            for (Component component : row) {
                Dimension size = component.getPreferredSize();
                int width = size.width + (stretching.contains(component) ? spare : 0);
                component.setBounds(x, y + (height - size.height) / 2, width, size.height);
                x += width + UIScale.scale(gap);
            }
            y += height + rowGap();
        }
    }

    private List<List<Component>> rows(Container parent) {
        int room = wraps && parent.getWidth() > 0 ? roomIn(parent) : Integer.MAX_VALUE;
        List<List<Component>> rows = new ArrayList<>();
        List<Component> row = new ArrayList<>();
        for (Component component : parent.getComponents()) {
            if (!component.isVisible()) {
                continue;
            }
            if (!row.isEmpty() && widthOf(row) + UIScale.scale(gap) + component.getPreferredSize().width > room) {
                rows.add(row);
                row = new ArrayList<>();
            }
            row.add(component);
        }
        rows.add(row);
        return rows;
    }

    public int widthOf(List<Component> row) {
        return row.stream().mapToInt(c -> c.getPreferredSize().width).sum()
                + Math.max(0, row.size() - 1) * UIScale.scale(gap);
    }

    private static int heightOf(List<Component> row) {
        return row.stream().mapToInt(c -> c.getPreferredSize().height).max().orElse(0);
    }

    private static int roomIn(Container parent) {
        return parent.getWidth() - parent.getInsets().left - parent.getInsets().right;
    }

    private static int rowGap() {
        return UIScale.scale(3);
    }
}

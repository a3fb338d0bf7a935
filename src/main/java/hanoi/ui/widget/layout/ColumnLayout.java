package hanoi.ui.widget.layout;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;

/**
 * Stacks components at full width, and gives one of them the height that is left. Each gets its width before it is
 * asked for its height, so that wrapped text can be measured.
 */
public record ColumnLayout(Component filler) implements LayoutManager {
    @Override
    public void addLayoutComponent(String constraint, Component component) {}

    @Override
    public void removeLayoutComponent(Component component) {}

    @Override
    public Dimension preferredLayoutSize(Container parent) {
        Dimension size = new Dimension(filler.getPreferredSize());
        for (Component component : parent.getComponents()) {
            size.height += fixedHeightOf(component);
        }
        return size;
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
        return new Dimension();
    }

    @Override
    public void layoutContainer(Container parent) {
        Component[] components = parent.getComponents();
        int[] heights = new int[components.length];
        int left = parent.getHeight();
        for (int i = 0; i < components.length; i++) {
            components[i].setSize(parent.getWidth(), components[i].getHeight());
            heights[i] = fixedHeightOf(components[i]);
            left -= heights[i];
        }
        int y = 0;
        for (int i = 0; i < components.length; i++) {
            if (components[i].isVisible()) {
                int height = components[i].equals(filler) ? Math.max(0, left) : heights[i];
                components[i].setBounds(0, y, parent.getWidth(), height);
                y += height;
            }
        }
    }

    private int fixedHeightOf(Component component) {
        return component.isVisible() && !component.equals(filler) ? component.getPreferredSize().height : 0;
    }
}

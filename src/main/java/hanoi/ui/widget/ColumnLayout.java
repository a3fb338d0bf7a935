package hanoi.ui.widget;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.util.Arrays;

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
        Dimension size = filler.getPreferredSize();
        return new Dimension(size.width, size.height + heightOfOthers(parent));
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
        return new Dimension();
    }

    @Override
    public void layoutContainer(Container parent) {
        for (Component component : parent.getComponents()) {
            component.setSize(parent.getWidth(), component.getHeight());
        }
        int left = Math.max(0, parent.getHeight() - heightOfOthers(parent));
        int y = 0;
        for (Component component : parent.getComponents()) {
            if (component.isVisible()) {
                int height = component.equals(filler) ? left : component.getPreferredSize().height;
                component.setBounds(0, y, parent.getWidth(), height);
                y += height;
            }
        }
    }

    private int heightOfOthers(Container parent) {
        return Arrays.stream(parent.getComponents())
                .filter(component -> component.isVisible() && !component.equals(filler))
                .mapToInt(component -> component.getPreferredSize().height)
                .sum();
    }
}

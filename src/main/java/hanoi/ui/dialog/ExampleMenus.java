package hanoi.ui.dialog;

import hanoi.subject.Example;
import hanoi.ui.widget.MenuItems;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;

/** The examples as a submenu for each group. */
public final class ExampleMenus {
    private ExampleMenus() {}

    /** Each item's name starts with {@code id}. */
    public static List<JComponent> of(String id, Consumer<Example> choose) {
        return Stream.of(Example.Group.values())
                .<JComponent>map(group -> MenuItems.menu(
                        group.title(),
                        () -> Stream.of(Example.values())
                                .filter(example -> example.group() == group)
                                .<JComponent>map(example -> MenuItems.item(
                                        id + " " + example, example.title(), () -> choose.accept(example)))
                                .toList()))
                .toList();
    }
}

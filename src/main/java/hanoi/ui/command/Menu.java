package hanoi.ui.command;

import org.jspecify.annotations.Nullable;

/** The window's menus from left to right, and then their submenus. */
public enum Menu {
    FILE("File", null),
    EDIT("Edit", null),
    RUN("Run", null),
    PRACTICE("Practise", null),
    VIEW("View", null),
    HELP("Help", null),
    HAND_OUT("Hand Out", FILE),
    PUZZLE("The Puzzle", EDIT),
    LAYOUT("Layout", VIEW),
    PANES("Panes", VIEW),
    DRY_RUN("Dry Run", VIEW),
    TREE("Recursion Tree", VIEW);

    final String title;
    final @Nullable Menu parent;

    Menu(String title, @Nullable Menu parent) {
        this.title = title;
        this.parent = parent;
    }
}

package hanoi.ui.layout;

import java.util.List;

/** The built-in layouts. Each lists the panes that it starts with, the most important first. */
public enum Layout {
    LESSON("Lesson"),
    DRY_RUN("Dry run"),
    TREE("Tree"),
    PEGS_ONLY("Pegs only"),
    GROWTH("Growth"),
    ONE_LEVEL("One level"),
    BESIDE("Side by side");

    private final String title;

    Layout(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    List<Pane> shown() {
        return switch (this) {
            case LESSON ->
                List.of(Pane.PEGS, Pane.SOURCE, Pane.STACK, Pane.TREE, Pane.DRY_RUN, Pane.OUTPUT, Pane.VARIABLES);
            case DRY_RUN -> List.of(Pane.DRY_RUN, Pane.PEGS, Pane.SOURCE, Pane.VARIABLES, Pane.STACK, Pane.OUTPUT);
            case TREE -> List.of(Pane.TREE, Pane.STACK, Pane.DRY_RUN, Pane.PEGS);
            case PEGS_ONLY -> List.of(Pane.PEGS);
            case GROWTH -> List.of(Pane.GROWTH, Pane.TREE);
            case ONE_LEVEL -> List.of(Pane.ONE_LEVEL, Pane.SOURCE, Pane.PEGS);
            case BESIDE -> List.of(Pane.BESIDE, Pane.GROWTH);
        };
    }

    /** The panes to show instead, if the run has nothing for the layout's main pane. */
    static List<Pane> substitutes(RunContents contents) {
        if (contents.drawsWithoutPegs()) {
            return List.of(Pane.DRAWING, Pane.TREE, Pane.STACK, Pane.SOURCE, Pane.DRY_RUN);
        }
        if (contents.calls()) {
            return List.of(Pane.TREE, Pane.DATA, Pane.STACK, Pane.SOURCE, Pane.DRY_RUN);
        }
        return contents.pegs()
                ? List.of(Pane.PEGS, Pane.SOURCE, Pane.DRY_RUN)
                : List.of(Pane.SOURCE, Pane.DATA, Pane.DRY_RUN, Pane.OUTPUT);
    }
}

package hanoi.ui;

/** The parts of the window that show a step. */
enum Pane {
    PEGS("Pegs"),
    STACK("Call stack"),
    DRY_RUN("Dry run"),
    SOURCE("Source"),
    VARIABLES("Variables"),
    OUTPUT("Output");

    private final String title;

    Pane(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }
}

package hanoi.ui.layout;

import hanoi.export.picture.View;
import hanoi.puzzle.Run;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.swing.JComponent;

/** What the window knows about one {@link Pane}. Only the title, the key and the view must be given. */
final class PaneSpec {
    final String title;
    final String key;
    final Function<PaneContext, JComponent> makeView;
    int minWidth = 220;
    int minHeight = 100;
    Predicate<Run> appliesTo = run -> true;
    View picture = View.ALL;

    /**
     * @param key such as "menu shift D", where "menu" is Ctrl, or Command on a Mac
     * @param makeView called once, when the pane is first shown
     */
    PaneSpec(String title, String key, Function<PaneContext, JComponent> makeView) {
        this.title = title;
        this.key = key;
        this.makeView = makeView;
    }

    /** The pane's smallest useful size, before zoom. With less room, it becomes a tab of another pane. */
    PaneSpec atLeast(int width, int height) {
        minWidth = width;
        minHeight = height;
        return this;
    }

    /** Hides the pane for a run that has nothing to show in it. */
    PaneSpec onlyFor(Predicate<Run> hasContent) {
        appliesTo = hasContent;
        return this;
    }

    /** The painter of the pane's picture. Without one, the picture has all the run's views. */
    PaneSpec exportedAs(View view) {
        picture = view;
        return this;
    }
}

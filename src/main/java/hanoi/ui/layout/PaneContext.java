package hanoi.ui.layout;

import hanoi.playback.HoveredCall;
import hanoi.playback.Playback;
import hanoi.ui.compare.Comparing;
import hanoi.ui.open.SubjectOpener;
import java.util.function.IntConsumer;

/**
 * What a pane's view can be given when it is made.
 *
 * @param playback tells the view which step to show
 * @param hovered the call under the mouse, which several views highlight together
 * @param setDisks opens the built-in solver with another number of disks
 */
public record PaneContext(
        Playback playback, HoveredCall hovered, IntConsumer setDisks, SubjectOpener opener, Comparing comparing) {}

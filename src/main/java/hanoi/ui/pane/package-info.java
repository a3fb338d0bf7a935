/** The views of a step. Each follows the {@link hanoi.playback.Playback}, and none knows another. */
@NullMarked
package hanoi.ui.pane;

import org.jspecify.annotations.NullMarked;

package hanoi.export.picture;

import hanoi.draw.Surface;
import java.util.function.Consumer;

/** Something to draw on any surface, in a box of this size. In a PDF the unit is a point. */
public record Picture(double width, double height, Consumer<Surface> painter) {}

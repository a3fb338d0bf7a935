package hanoi.draw.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.draw.data.LinkedNodes.Node;
import hanoi.draw.data.NodePlacer.Place;
import hanoi.text.Numbers;
import hanoi.trace.Value;
import java.awt.Color;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Linked lists, trees and graphs as boxes and arrows. Each node is drawn once, so a cycle is an arrow that goes back. */
final class LinkedFigure implements Figure {
    private final String name;
    private final String remark;
    private final LinkedNodes nodes;
    private final NodePlacer placer;
    private final Map<Value.Reference, List<String>> labels;
    private final @Nullable Node running;
    private final double width;

    /** {@code labels} has the variables that point at each node. */
    LinkedFigure(
            String name,
            LinkedNodes nodes,
            Map<Value.Reference, List<String>> labels,
            Value.@Nullable Reference running,
            Room room) {
        this.name = name;
        this.nodes = nodes;
        this.labels = labels;
        this.running = nodes.all.get(running);
        placer = new NodePlacer(nodes.roots, this.running, room.width() - 40, room.measurer());
        int count = nodes.all.size();
        String total = (nodes.isCut() ? "more than " : "") + Numbers.withCommas(count);
        remark = Stream.of(
                        placer.places.size() < count
                                ? "showing " + placer.places.size() + " of " + total + " nodes"
                                : "",
                        hasCycle() ? "it has a cycle: a dashed arrow leads back" : "")
                .filter(part -> !part.isEmpty())
                .collect(joining("; "));
        width = Math.max(placer.width + 30, CellStyle.widthOfTitle(name, remark, room.measurer()));
    }

    private boolean hasCycle() {
        for (Node node : nodes.all.values()) {
            for (LinkedNodes.Link link : node.links) {
                Node target = nodes.all.get(link.target());
                for (Node at = target == null || link.isBackward() || node.children.contains(target) ? null : node;
                        at != null;
                        at = at.parent) {
                    if (at.equals(target)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return CellStyle.LINE + placer.height + 12;
    }

    @Override
    public void paint(Surface whole, Palette palette) {
        CellStyle.paintTitle(whole, palette, name, remark);
        Surface surface = whole.at(0, CellStyle.LINE, 1);
        placer.places.forEach(
                (node, place) -> node.links.forEach(link -> paintLink(surface, palette, node, place.box(), link)));
        placer.places.forEach((node, place) -> {
            Rectangle2D box = place.box();
            CellStyle.paintCell(
                    surface, palette, box, node.text, CellStyle.Highlight.of(node.changed, node.equals(running)));
            if (place.hidden() > 0) {
                surface.textCentred(
                        "+" + Numbers.withCommas(place.hidden()),
                        box.getCenterX(),
                        box.getMaxY() + 8,
                        CellStyle.muted(palette));
            }
        });
        List<Rectangle2D> taken = new ArrayList<>();
        placer.places.entrySet().stream()
                .sorted(Comparator.comparing(each -> !each.getKey().equals(running)))
                .forEach(each -> paintLabels(
                        surface, palette, each.getKey(), each.getValue().box(), taken));
    }

    /** A label that would run into one that is there already is left out. */
    private void paintLabels(Surface surface, Palette palette, Node node, Rectangle2D box, List<Rectangle2D> taken) {
        String text = String.join(", ", labels.getOrDefault(node.reference, List.of()));
        if (!text.isEmpty()) {
            TextStyle style = node.equals(running) ? CellStyle.pointer(palette) : CellStyle.muted(palette);
            double wide = surface.widthOf(text, style);
            // An arrow that comes from above needs the middle of the top edge.
            Place above = placer.places.get(node.parent);
            boolean comesFromAbove = above != null && above.box().getY() < box.getY();
            boolean fromRight = comesFromAbove
                    && requireNonNull(above).box().getCenterX() > box.getCenterX()
                    && box.getCenterX() - 6 > wide;
            double x = Math.max(0, box.getCenterX() - wide / 2);
            if (comesFromAbove) {
                x = fromRight ? box.getCenterX() - 6 - wide : box.getCenterX() + 8;
            }
            if (!node.equals(running)
                    && taken.stream().anyMatch(new Rectangle2D.Double(x, box.getY() - 14, wide, 13)::intersects)) {
                return;
            }
            taken.add(new Rectangle2D.Double(x, box.getY() - 14, wide, 13));
            surface.fill(new Rectangle2D.Double(x - 1, box.getY() - 14, wide + 2, 13), palette.of(ColourRole.SURFACE));
            surface.textLeft(text, x, box.getY() - 7, style);
        }
    }

    private void paintLink(Surface surface, Palette palette, Node node, Rectangle2D from, LinkedNodes.Link link) {
        Color colour = palette.of(link.changed() ? ColourRole.RUNNING_MARK : ColourRole.MUTED);
        double thickness = link.changed() ? 2.5 : 1.3;
        Node target = nodes.all.get(link.target());
        Place place = placer.places.get(target);
        if (link.target() == null && node.links.size() == 1) {
            surface.textCentred(
                    link.field() + ": null",
                    Math.max(from.getCenterX(), 36),
                    from.getMaxY() + 8,
                    CellStyle.muted(palette));
        }
        if (place == null) {
            return;
        }
        Rectangle2D to = place.box();
        boolean isLevel = from.getY() == to.getY();
        if (isLevel && link.isBackward() && requireNonNull(target).equals(node.parent)) {
            double y = from.getCenterY() + 7;
            boolean goesLeft = to.getX() < from.getX();
            paintArrow(
                    surface,
                    new Line2D.Double(
                            goesLeft ? from.getX() : from.getMaxX(), y, goesLeft ? to.getMaxX() : to.getX(), y),
                    colour,
                    thickness,
                    true);
        } else if (node.children.contains(target) && !link.isBackward()) {
            boolean goesRight = to.getX() > from.getX();
            Point2D start = new Point2D.Double(Shapes.lerp(from.getCenterX(), clampX(to, from), 0.5), from.getMaxY());
            Point2D end = new Point2D.Double(to.getCenterX(), to.getY());
            if (isLevel) {
                start.setLocation(goesRight ? from.getMaxX() : from.getX(), from.getCenterY());
                end.setLocation(goesRight ? to.getX() : to.getMaxX(), to.getCenterY());
            }
            paintArrow(surface, new Line2D.Double(start, end), colour, thickness, false);
        } else if (!isLevel) {
            boolean goesUp = to.getY() < from.getY();
            Point2D start = new Point2D.Double(from.getMaxX() - 6, goesUp ? from.getY() : from.getMaxY());
            Point2D end = new Point2D.Double(to.getMaxX() - 6, goesUp ? to.getMaxY() : to.getY());
            paintArrow(surface, new Line2D.Double(start, end), colour, thickness, true);

        } else {
            Point2D start = new Point2D.Double(from.getCenterX() + 7, from.getMaxY());
            Point2D end = new Point2D.Double(to.getCenterX() - 7, to.getMaxY());
            double low = Math.max(start.getY(), end.getY()) + 20;
            surface.stroke(
                    new CubicCurve2D.Double(
                            start.getX(), start.getY(), start.getX(), low, end.getX(), low, end.getX(), end.getY()),
                    colour,
                    thickness,
                    true);
            surface.fill(Shapes.arrowHead(new Point2D.Double(end.getX(), low), end, 8), colour);
            surface.textCentred(
                    node.links.size() > 1 ? link.field() : "",
                    (start.getX() + end.getX()) / 2,
                    low + 3,
                    CellStyle.muted(palette));
        }
    }

    private static void paintArrow(Surface surface, Line2D line, Color colour, double thickness, boolean dashed) {
        surface.stroke(line, colour, thickness, dashed);
        surface.fill(Shapes.arrowHead(line.getP1(), line.getP2(), 8), colour);
    }

    private static double clampX(Rectangle2D point, Rectangle2D within) {
        return Math.max(within.getX(), Math.min(within.getMaxX(), point.getCenterX()));
    }

    @Override
    public boolean isFolded() {
        return placer.places.size() < nodes.all.size();
    }

    @Override
    public String description() {
        StringJoiner text = new StringJoiner("; ", name + ": ", ".");
        for (Node node : nodes.all.values()) {
            if (placer.places.containsKey(node)) {
                String targets = node.links.stream()
                        .map(link -> nodes.all.get(link.target()))
                        .filter(Objects::nonNull)
                        .map(target -> target.text)
                        .collect(joining(" and "));
                text.add(node.text
                        + (node.equals(running) ? " (running)" : "")
                        + (targets.isEmpty() ? "" : " to " + targets));
            }
        }
        return text + (remark.isEmpty() ? "" : " (" + remark + ")");
    }
}

package hanoi.draw.pegs;

import hanoi.draw.ColourRole;
import hanoi.draw.Legend;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Job;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Paints the pegs, at rest or on the way from one scene to the next. */
public final class PegsPainter {
    private static final List<ColourRole> ROLE_COLOURS = ColourRole.ofPegRoles();

    private static final double MIN_EDGE_WIDTH = 0.3;
    private static final double LOW_BADGE_WIDTH = 40;
    /** To the right of its peg. */
    private static final double LOW_BADGE_END = 10;

    private static final double LOW_NAME_START = 14;
    private static final double NAME_SIZE = 15;

    private final Surface surface;
    private final Palette palette;
    private final PegScene scene;
    private final PegsLayout layout;
    private final double unit;

    public PegsPainter(Surface surface, Palette palette, double width, double height, PegScene scene) {
        this.surface = surface;
        this.palette = palette;
        this.scene = scene;
        TextStyle style = TextStyle.bold(NAME_SIZE, Color.BLACK);
        double widestName = 0;
        for (Peg peg : Peg.values()) {
            widestName =
                    Math.max(widestName, surface.widthOf(scene.puzzle().names().of(peg), style));
        }
        layout = new PegsLayout(width, height, scene.puzzle().disks(), LOW_NAME_START + widestName);
        unit = layout.unit();
    }

    /** Paints one frame of the animation from an earlier scene to this one. The time goes from 0 to 1. */
    public void paint(PegScene before, double time) {
        Optional<MovingDisks> moving = time < 1 ? MovingDisks.between(before.board(), scene.board()) : Optional.empty();
        paintBoard();
        scene.justMade().ifPresent(move -> paintArc(move, time));
        paintResting(moving.map(MovingDisks::disks).orElse(List.of()));
        moving.ifPresent(disks -> paintMoving(disks, time));
        if (moving.isEmpty()) {
            scene.justMade().ifPresent(move -> outline(move.disk(), ColourRole.RUNNING_MARK));
        }
        scene.illegalMove().ifPresent(this::paintIllegalMove);
        // The roles change first, and then the disks follow them.
        double progress = Shapes.ease(time, 0, moving.isPresent() ? 0.45 : 1);
        scene.job().ifPresent(job -> paintBadges(before.job().orElse(job), job, progress));
    }

    /** Says what a grey disk means, if there is one. */
    public static Legend legend(Surface surface, Palette palette, PegScene scene) {
        if (scene.isInJob(new Disk(scene.puzzle().disks()))) {
            return Legend.NONE;
        }
        return new Legend(List.of(new Legend.Entry("not moved by this call", "stays put", 16, box -> {
            surface.fill(Shapes.rounded(box, 3), palette.mutedDisk());
            surface.stroke(Shapes.rounded(box, 3), palette.of(ColourRole.OUTLINE), 1);
        })));
    }

    /** Paints the pegs while the player holds a disk: at the pointer, or else above the peg that is aimed at. */
    public void paintHolding(Peg from, Peg aimedAt, Optional<Point2D> pointer) {
        Disk held = scene.board().tower(from).top().orElseThrow();
        paintBoard();
        paintResting(List.of(held));
        Rectangle2D over = layout.boxesOf(new MovingDisks(List.of(held), aimedAt, aimedAt), 0, 0, 0.5)
                .get(0);
        paintDisk(
                held,
                pointer.map(at -> Shapes.centred(at.getX(), at.getY(), over.getWidth(), over.getHeight()))
                        .orElse(over));
    }

    /** For play by hand: says which peg is the target, and points at the one that a key would pick. */
    public void paintTargetAndAim(Optional<Peg> aimedAt) {
        double width = Math.min(layout.column(), 54 * unit);
        aimedAt.ifPresent(peg -> {
            Rectangle2D name = Shapes.centred(layout.pegX(peg), layout.nameY(), width, 21 * unit);
            surface.fill(Shapes.rounded(name, 10 * unit), palette.of(ColourRole.SELECTION));
        });
        paintBadge(
                "target",
                ColourRole.TO,
                layout.pegX(scene.puzzle().to()) + (layout.hasOneRowOfLabels() ? 56 * unit : 0),
                layout.badgeY());
    }

    private void paintResting(List<Disk> inTheAir) {
        for (Peg peg : Peg.values()) {
            List<Disk> resting = new ArrayList<>(scene.board().tower(peg).disks());
            resting.removeAll(inTheAir);
            List<Rectangle2D> boxes = new ArrayList<>();
            resting.forEach(disk -> boxes.add(layout.disk(disk, peg, boxes.size())));
            paintPile(resting, boxes);
        }
    }

    private void paintBoard() {
        TextStyle style = TextStyle.bold(NAME_SIZE * unit, palette.of(ColourRole.TEXT));
        for (Peg peg : Peg.values()) {
            surface.fill(Shapes.rounded(layout.pole(peg), 3.5 * unit), palette.of(ColourRole.PEG));
            String name = scene.puzzle().names().of(peg);
            if (badgesShareTheNamesRow()) {
                // After its badge, so that it reads "from A".
                surface.textLeft(name, layout.pegX(peg) + LOW_NAME_START * unit, layout.nameY(), style);
            } else {
                String shown = surface.ellipsize(name, layout.column() - 8 * unit, style);
                surface.textCentred(shown, layout.pegX(peg), layout.nameY(), style);
            }
        }
        surface.fill(Shapes.rounded(layout.base(), 4 * unit), palette.of(ColourRole.PEG));
    }

    private boolean badgesShareTheNamesRow() {
        return layout.hasOneRowOfLabels() && scene.job().isPresent();
    }

    private void paintMoving(MovingDisks moving, double time) {
        int fromLevel = scene.board().tower(moving.from()).disks().size();
        int toLevel =
                scene.board().tower(moving.to()).disks().size() - moving.disks().size();
        List<Rectangle2D> boxes = layout.boxesOf(moving, fromLevel, toLevel, time);
        if (boxes.size() > 1) {
            Rectangle2D all = boxes.get(0).createUnion(boxes.get(boxes.size() - 1));
            double width = all.getWidth() + (layout.disksCarryNumbers() ? 8 : 46) * unit;
            Rectangle2D box = Shapes.centred(all.getCenterX(), all.getCenterY(), width, all.getHeight() + 6 * unit);
            Shape block = Shapes.rounded(box, 8 * unit);
            surface.fill(block, palette.of(ColourRole.RUNNING));
            surface.stroke(block, palette.of(ColourRole.RUNNING_MARK), 1.5 * unit, true);
        }
        paintPile(moving.disks(), boxes);
    }

    /** Draws the illegal move as a crossed-out arrow over the pegs, and outlines its disk. */
    private void paintIllegalMove(Move move) {
        Color colour = palette.of(ColourRole.ERROR);
        outline(move.disk(), ColourRole.ERROR);
        double fromX = layout.pegX(move.from());
        double toX = layout.pegX(move.to());
        double low = layout.pole(move.to()).getY() - 2 * unit;
        double high = Math.max(10 * unit, low - 30 * unit);
        surface.stroke(Shapes.line(fromX, low, fromX, high, toX, high, toX, low - 6 * unit), colour, 2.5 * unit, true);
        surface.fill(Shapes.polygon(toX - 6 * unit, low - 9 * unit, toX + 6 * unit, low - 9 * unit, toX, low), colour);
        double x = (fromX + toX) / 2;
        double arm = 4 * unit;
        surface.fill(Shapes.rounded(Shapes.centred(x, high, 18 * unit, 18 * unit), 9 * unit), colour);
        surface.stroke(Shapes.line(x - arm, high - arm, x + arm, high + arm), Palette.textOn(colour), 2 * unit);
        surface.stroke(Shapes.line(x - arm, high + arm, x + arm, high - arm), Palette.textOn(colour), 2 * unit);
    }

    private void outline(Disk disk, ColourRole role) {
        for (Peg peg : Peg.values()) {
            int level = scene.board().tower(peg).disks().indexOf(disk);
            if (level >= 0) {
                surface.stroke(
                        shapeOf(layout.disk(disk, peg, level)),
                        palette.of(role),
                        Math.min(2.5 * unit, layout.diskHeight() / 3));
            }
        }
    }

    /** The arc appears as the disk lands. */
    private void paintArc(Move move, double time) {
        QuadCurve2D arc = layout.arc(move.from(), move.to());
        Color colour = Palette.mix(
                palette.of(ColourRole.RUNNING_MARK), palette.of(ColourRole.SURFACE), Shapes.ease(time, 0.5, 1));
        surface.stroke(arc, colour, 2 * unit, true);
        surface.fill(Shapes.arrowHead(arc.getCtrlPt(), arc.getP2(), 10 * unit), colour);
    }

    private void paintPile(List<Disk> disks, List<Rectangle2D> boxes) {
        for (int i = 0; i < disks.size(); i++) {
            paintDisk(disks.get(i), boxes.get(i));
        }
        if (!layout.disksCarryNumbers()) {
            paintNumbersBeside(disks, boxes);
        }
    }

    private void paintDisk(Disk disk, Rectangle2D box) {
        boolean inJob = scene.isInJob(disk);
        int count = scene.puzzle().disks();
        Color fill = inJob ? palette.disk(disk.size(), count) : palette.mutedDisk();
        double height = box.getHeight();
        double edge = Math.min(1.2 * unit, height / 9);
        Shape shape = shapeOf(Shapes.centred(box.getCenterX(), box.getCenterY(), box.getWidth(), height - edge));
        surface.fill(shape, fill);
        if (edge >= MIN_EDGE_WIDTH) {
            surface.stroke(shape, Palette.mix(palette.of(ColourRole.TEXT), fill, inJob ? 0.25 : 0.3), edge);
        }
        if (layout.disksCarryNumbers()) {
            double size = Math.max(10, Math.min(height * 0.66, 22 * unit));
            TextStyle style = new TextStyle(size, inJob, inJob ? Palette.textOn(fill) : palette.of(ColourRole.TEXT));
            surface.textCentred(String.valueOf(disk.size()), box.getCenterX(), box.getCenterY(), style);
        }
    }

    private Shape shapeOf(Rectangle2D disk) {
        return Shapes.rounded(disk, Math.min(layout.diskHeight() * 0.26, 8 * unit));
    }

    /** Numbers the top disk, the bottom one, and as many between as can be read. */
    private void paintNumbersBeside(List<Disk> disks, List<Rectangle2D> boxes) {
        double size = 10.5 * Math.max(1, Math.sqrt(unit));
        int every = (int) Math.ceil(size * 1.4 / layout.diskHeight());
        int top = disks.size() - 1;
        for (int level = top; level >= 0; level--) {
            boolean spaced = (top - level) % every == 0 && level >= every;
            if (level == top || spaced || (level == 0 && top >= every)) {
                Rectangle2D box = boxes.get(level);
                Color colour = palette.of(scene.isInJob(disks.get(level)) ? ColourRole.TEXT : ColourRole.MUTED);
                double y = Math.min(box.getCenterY(), layout.base().getY() - size * 0.55);
                // A triangle, since a line would read as a minus sign.
                double x = box.getMaxX() + 1;
                surface.fill(Shapes.polygon(x, box.getCenterY(), x + 4, y - 2.2, x + 4, y + 2.2), colour);
                surface.textLeft(String.valueOf(disks.get(level).size()), x + 5.5, y, TextStyle.plain(size, colour));
            }
        }
    }

    private void paintBadges(Job before, Job after, double progress) {
        for (int i = 0; i < ROLE_COLOURS.size(); i++) {
            Job.Role role = after.roles().get(i);
            double startX = layout.pegX(before.roles().get(i).peg());
            double endX = layout.pegX(role.peg());
            // Badges that trade places pass above and below each other.
            double swerve = Math.signum(endX - startX) * Math.sin(progress * Math.PI) * 9 * unit;
            paintBadge(role.name(), ROLE_COLOURS.get(i), Shapes.lerp(startX, endX, progress), layout.badgeY() + swerve);
        }
    }

    private void paintBadge(String text, ColourRole role, double x, double y) {
        TextStyle style = TextStyle.bold(13 * unit, Palette.textOn(palette.of(role)));
        boolean sharesRow = badgesShareTheNamesRow();
        String name = surface.ellipsize(text, sharesRow ? layout.column() / 2 : layout.column() - 16 * unit, style);
        double width = Math.max((sharesRow ? LOW_BADGE_WIDTH : 54) * unit, surface.widthOf(name, style) + 12 * unit);
        Rectangle2D box = Shapes.centred(
                sharesRow ? x + LOW_BADGE_END * unit - width / 2 : x, y, width, (sharesRow ? 18 : 21) * unit);
        surface.fill(Shapes.rounded(box, box.getHeight() / 2), palette.of(role));
        surface.textCentred(name, box.getCenterX(), y - 0.5 * unit, style);
    }
}

package hanoi.export.paper;

import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Peg;
import hanoi.questions.Question;
import hanoi.trace.Call;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The space for an answer on a worksheet. In a key, the answer is printed there. */
record AnswerStrips(boolean isKey, double left, double width, TextMeasurer measurer) {
    private static final double LINE = 22;
    private static final double MIN_BLANK_WIDTH = 56;
    private static final double DISK = 15;
    private static final double BOX = 26;
    private static final double LEVEL = 44;

    /** For any answer but a table. */
    List<Strip> of(Question.Answer answer) {
        if (answer instanceof Question.Blanks blanks) {
            return ofBlanks(blanks);
        }
        if (answer instanceof Question.Lines lines) {
            return ofLines(lines);
        }
        if (answer instanceof Question.Choices choices) {
            return ofChoices(choices);
        }
        if (answer instanceof Question.UnderCode code) {
            List<Strip> listing =
                    isKey ? List.of() : Strip.listing(code.listing().lines(), left + width, measurer);
            return Stream.concat(listing.stream(), ofLines(code.lines()).stream())
                    .toList();
        }
        if (answer instanceof Question.MissingLine missing) {
            return ofMissingLine(missing);
        }
        return answer instanceof Question.Position position ? ofPegs(position) : ofTree((Question.Node) answer);
    }

    /** Blanks side by side. All are as long as the longest answer, so that a length gives nothing away. */
    private List<Strip> ofBlanks(Question.Blanks answer) {
        double longest = answer.blanks().stream()
                .mapToDouble(blank -> measurer.widthOf(blank.answer(), Strip.BOLD))
                .max()
                .orElse(0);
        List<Strip> strips = new ArrayList<>();
        double x = width;
        for (Question.Blank blank : answer.blanks()) {
            String written =
                    Call.visible(blank.answer()) + (blank.note().isEmpty() || !isKey ? "" : ", " + blank.note());
            double label = measurer.widthOf(blank.label(), Strip.TEXT) + 6;
            double room = Math.min(
                    width - label,
                    Math.max(MIN_BLANK_WIDTH, isKey ? measurer.widthOf(written, Strip.BOLD) + 12 : 2 * longest));
            if (x + label + room > width) {
                strips.add(Strip.gap(LINE + 4));
                x = 0;
            }
            double start = left + x;
            List<String> lines = measurer.wrapped(written, room - 6, Strip.BOLD);
            Strip row = strips.remove(strips.size() - 1);
            strips.add(row.and(surface -> surface.text(blank.label(), start, LINE - 2, Strip.TEXT))
                    .and(underlined(lines.get(0), start + label, room, Strip.BOLD)));
            lines.stream()
                    .skip(1)
                    .forEach(
                            line -> strips.add(new Strip(LINE + 4, underlined(line, start + label, room, Strip.BOLD))));
            x += label + room + 18;
        }
        return strips;
    }

    private List<Strip> ofLines(Question.Lines answer) {
        TextStyle code = new TextStyle(10, TextStyle.Face.CODE, Strip.BLACK);
        List<Strip> written = answer.lines().stream()
                .flatMap(line -> Strip.paragraph(line, code, left, width, measurer).stream())
                .toList();
        Strip blank = new Strip(LINE, underlined("", left, width, code));
        return isKey
                ? written
                : Collections.nCopies(
                        Math.max(
                                answer.linesPrinted(),
                                written.size() - Math.max(0, answer.lines().size() - answer.linesPrinted())),
                        blank);
    }

    /** One under another. The key ticks the right one, and says what each wrong one shows. */
    private List<Strip> ofChoices(Question.Choices answer) {
        List<Strip> strips = new ArrayList<>();
        for (Question.Choice choice : answer.choices()) {
            boolean isTicked = isKey && choice.isRight();
            String text = choice.text() + (isKey && !choice.isRight() ? "   (" + choice.note() + ")" : "");
            List<Strip> lines =
                    Strip.paragraph(text, isTicked ? Strip.BOLD : Strip.TEXT, left + 18, width - 18, measurer);
            strips.add(lines.get(0).and(surface -> {
                surface.stroke(new Rectangle2D.Double(left, 2, 10, 10), Strip.BLACK, 0.7);
                if (isTicked) {
                    surface.stroke(Shapes.line(left + 2, 7, left + 4.5, 10, left + 9, 3), Strip.BLACK, 1.4);
                }
            }));
            strips.addAll(lines.subList(1, lines.size()));
            strips.add(Strip.gap(3));
        }
        return strips;
    }

    private List<Strip> ofMissingLine(Question.MissingLine answer) {
        SortedMap<Integer, String> lines = answer.listing().lines();
        String missing = lines.getOrDefault(answer.line(), "");
        if (isKey) {
            return Strip.paragraph(answer.keyText(), Strip.CODE, left, width, measurer);
        }
        double indent = Strip.CODE_INDENT
                + measurer.widthOf(missing, Strip.CODE)
                - measurer.widthOf(missing.stripLeading(), Strip.CODE);
        List<Strip> strips = new ArrayList<>(Strip.listing(lines.headMap(answer.line()), left + width, measurer));
        strips.add(new Strip(LINE + 4, underlined("", indent, left + width - indent, Strip.CODE))
                .and(surface -> surface.textRight(String.valueOf(answer.line()), 18, LINE - 4, Strip.CODE))
                .withRule());
        strips.addAll(Strip.listing(lines.tailMap(answer.line() + 1), left + width, measurer));
        return strips;
    }

    private List<Strip> ofPegs(Question.Position answer) {
        int disks = answer.puzzle().disks();
        double floor = 8 + (disks + 1) * (isKey ? DISK : DISK + 4);
        double column = width / 3;
        List<List<String>> names = Arrays.stream(Peg.values())
                .map(peg -> measurer.wrapped(answer.puzzle().names().of(peg), column - 8, Strip.BOLD))
                .toList();
        double height =
                floor + 6 + 14 * names.stream().mapToInt(List::size).max().orElse(1);
        return List.of(new Strip(height, surface -> {
            for (Peg peg : Peg.values()) {
                double x = left + column * (peg.index() + 0.5);
                surface.stroke(Shapes.line(x, 8, x, floor), Strip.BLACK, 1.2);
                List<String> name = names.get(peg.index());
                for (int line = 0; line < name.size(); line++) {
                    surface.textCentred(name.get(line), x, floor + 12 + 14 * line, Strip.BOLD);
                }
                List<Disk> pile = isKey ? answer.board().tower(peg).disks() : List.of();
                for (int level = 0; level < pile.size(); level++) {
                    int size = pile.get(level).size();
                    double diskWidth = 16 + (column - 36) * size / disks;
                    Rectangle2D disk = Shapes.centred(x, floor - (level + 0.5) * DISK, diskWidth, DISK);
                    box(surface, disk, Color.WHITE, String.valueOf(size), Strip.BOLD);
                }
            }
            surface.stroke(Shapes.line(left, floor, left + width, floor), Strip.BLACK, 2);
        }));
    }

    private List<Strip> ofTree(Question.Node root) {
        double column = Math.min(190, (left + width) / root.leaves());
        return List.of(new Strip(
                (root.levels() - 1) * LEVEL + BOX + 6,
                surface -> paintNode(surface, root, (left + width - column * root.leaves()) / 2, 4, column)));
    }

    /** Returns the middle of the node's box. */
    private double paintNode(Surface surface, Question.Node node, double x, double top, double column) {
        double middle = x + column * node.leaves() / 2;
        double childX = x;
        for (Question.Node child : node.children()) {
            double childMiddle = paintNode(surface, child, childX, top + LEVEL, column);
            surface.stroke(Shapes.line(middle, top + BOX, childMiddle, top + LEVEL), Strip.BLACK, 0.7);
            childX += column * child.leaves();
        }
        Question.Cell label = node.label();
        double boxWidth = Math.min(column * node.leaves(), Math.max(column, 96)) - 4;
        TextStyle style = new TextStyle(10, label.asked(), Strip.BLACK);
        Rectangle2D box = Shapes.centred(middle, top + BOX / 2, boxWidth, BOX);
        double size = Math.min(10, 10 * (boxWidth - 5) / measurer.widthOf(label.text(), style));
        String text = isKey || !label.asked() ? label.text() : "";
        box(
                surface,
                box,
                label.asked() ? Color.WHITE : Strip.GREY,
                text,
                new TextStyle(size, style.face(), Strip.BLACK));
        return middle;
    }

    private static void box(Surface surface, Rectangle2D box, Color fill, String text, TextStyle style) {
        surface.fill(Shapes.rounded(box, 4), fill);
        surface.stroke(Shapes.rounded(box, 4), Strip.BLACK, 0.8);
        surface.textCentred(text, box.getCenterX(), box.getCenterY(), style);
    }

    private Consumer<Surface> underlined(String answer, double x, double length, TextStyle style) {
        return surface -> {
            surface.stroke(Shapes.line(x, LINE, x + length, LINE), Strip.BLACK, 0.5);
            surface.text(isKey ? answer : "", x + 4, LINE - 3, style);
        };
    }
}

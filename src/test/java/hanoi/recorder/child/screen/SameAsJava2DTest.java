package hanoi.recorder.child.screen;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.draw.GraphicsSurface;
import hanoi.draw.ShapeRun;
import hanoi.drawing.ShapeList;
import hanoi.source.compile.Compilers;
import hanoi.trace.SourceFile;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Paints a program with Java 2D itself, and again from our recording. */
class SameAsJava2DTest {
    private static final int WIDTH = 300;
    private static final int HEIGHT = 200;
    private static final String SMOOTH = """
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            """;

    /** Each # becomes a number from 0 to 199. */
    private static final List<String> SHAPES = List.of(
            "g.drawLine(#, #, #, #);",
            "g.drawRect(#, #, #, #);",
            "g.fillRect(#, #, # / 2, # / 2);",
            "g.drawOval(#, #, #, #);",
            "g.fillOval(#, #, # / 2, # / 2);",
            "g.drawArc(#, #, #, #, #, #);",
            "g.fillArc(#, #, #, #, #, #);",
            "g.drawRoundRect(#, #, #, #, 20, 30);",
            "g.fillRoundRect(#, #, # / 2, # / 2, 20, 30);",
            "g.drawPolyline(new int[] {#, #, #}, new int[] {#, #, #}, 3);",
            "g.drawPolygon(new Polygon(new int[] {#, #, #}, new int[] {#, #, #}, 3));",
            "g.fillPolygon(new int[] {#, #, #, #, #}, new int[] {#, #, #, #, #}, 5);",
            "g.setColor(new Color(#, #, #));",
            "g.setColor(new Color(#, #, #));");

    private static final List<String> STATE = List.of(
            "g.draw(new CubicCurve2D.Double(#, #, #, #, #, #, #, #));",
            "g.fill(new QuadCurve2D.Double(#, #, #, #, #, #));",
            "g.setColor(new Color(#, #, #, 50 + #));",
            "g.setStroke(new BasicStroke(2 + # / 30f, # % 3, # % 3));",
            "g.setStroke(new BasicStroke(3, 0, 0, 10, new float[] {9, 5}, 0));",
            "g.rotate(# / 300.0, 150, 100);",
            "g.translate(# / 9.0, -# / 9.0);",
            "g.scale(1.1, 1.1);",
            "g.scale(1, 1 + # / 900.0);",
            "g.shear(# / 900.0, 0);",
            "g.setComposite(AlphaComposite.getInstance(AlphaComposite.SRC_OVER, 0.7f));",
            "g = (Graphics2D) g.create();");

    private static String program(String body) {
        return """
                import java.awt.*;
                import java.awt.geom.*;
                public class Student {
                    public static void draw(Graphics2D g) { %s }
                    public static void main(String[] args) {
                        javax.swing.JFrame frame = new javax.swing.JFrame();
                        frame.add(new Canvas() { public void paint(Graphics g) { draw((Graphics2D) g); } });
                        frame.setSize(%d, %d);
                        frame.setVisible(true);
                    }
                }
                """.formatted(body, WIDTH, HEIGHT);
    }

    private static String randomBody(int seed, List<String> lines) {
        Random random = new Random(seed);
        String body = random.ints(40, 0, lines.size()).mapToObj(lines::get).collect(Collectors.joining("\n"));
        return Pattern.compile("#").matcher(body).replaceAll(any -> String.valueOf(random.nextInt(200)));
    }

    private static BufferedImage blank() {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        image.getGraphics().fillRect(0, 0, WIDTH, HEIGHT);
        return image;
    }

    private static BufferedImage byJava2D(String body) throws ReflectiveOperationException {
        String source =
                "import java.awt.*; import java.awt.geom.*; public class Real { public static void draw(Graphics2D g) {"
                        + body + "} }";
        byte[] bytes = Compilers.best()
                .compile(List.of(new SourceFile("Real.java", source)))
                .classes()
                .get(0)
                .bytes();
        Class<?> real = new ClassLoader() {
            Class<?> define() {
                return defineClass("Real", bytes, 0, bytes.length);
            }
        }.define();
        BufferedImage image = blank();
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.BLACK);
        graphics.setBackground(Color.WHITE);
        real.getMethod("draw", Graphics2D.class).invoke(null, graphics);
        return image;
    }

    private static BufferedImage fromTheRecording(String body) {
        ShapeList shapes =
                Recordings.of(program(body)).run().drawing().orElseThrow().shapes();
        BufferedImage image = blank();
        Graphics2D graphics = image.createGraphics();
        new GraphicsSurface(graphics, graphics.getFont(), graphics.getFont())
                .shapes(new ShapeRun(shapes, new ShapeList.Range(0, shapes.size()), 0, 0, 1, 1, null));
        return image;
    }

    /** How many pixels have a colour outside the range that the other picture has within {@code reach} of them. */
    private static int pixelsThatDiffer(BufferedImage one, BufferedImage other, int reach, int tolerance) {
        int count = 0;
        for (int y = reach; y < HEIGHT - reach; y++) {
            for (int x = reach; x < WIDTH - reach; x++) {
                int[] near = other.getRGB(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1, null, 0, 2 * reach + 1);
                int pixel = one.getRGB(x, y);
                boolean differs = IntStream.of(0, 8, 16).anyMatch(shift -> {
                    IntSummaryStatistics range =
                            IntStream.of(near).map(each -> each >> shift & 255).summaryStatistics();
                    return (pixel >> shift & 255) < range.getMin() - tolerance
                            || (pixel >> shift & 255) > range.getMax() + tolerance;
                });
                count += differs ? 1 : 0;
            }
        }
        return count;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void smoothShapesWithPensAndTransformsAreTheSamePixelForPixel(int seed) throws ReflectiveOperationException {
        String body = SMOOTH
                + randomBody(
                        seed, Stream.concat(SHAPES.stream(), STATE.stream()).toList());

        assertThat(pixelsThatDiffer(byJava2D(body), blank(), 0, 48)).isGreaterThan(300);
        assertThat(pixelsThatDiffer(fromTheRecording(body), byJava2D(body), 0, 48))
                .isLessThan(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 8, 9})
    void shapesThatJava2DDoesNotSmoothAreWithinOnePixel(int seed) throws ReflectiveOperationException {
        String body = randomBody(seed, SHAPES);

        assertThat(pixelsThatDiffer(fromTheRecording(body), byJava2D(body), 1, 48))
                .isLessThan(10);
        assertThat(pixelsThatDiffer(byJava2D(body), fromTheRecording(body), 1, 135))
                .isLessThan(10);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "g.setFont(new Font(\"Serif\", Font.BOLD, 60)); g.drawString(\"Koch\", 30, 120);",
                "g.clipRect(50, 50, 100, 80); g.fillOval(0, 0, 130, 130); g.setClip(null); g.fillRect(200, 10, 30, 30);",
                "Graphics part = g.create(100, 50, 60, 60); part.fillOval(-20, -20, 70, 70);",
                "g.fillRect(20, 20, 200, 100); g.clearRect(50, 50, 40, 40);",
                "g.fillRect(20, 20, 50, 50); g.setColor(Color.CYAN); g.fillRect(0, 0, 999, 999); g.setColor(Color.RED); g.fillOval(90, 90, 50, 50);"
            })
    void textClipsAndClearingAreWithinOnePixel(String body) throws ReflectiveOperationException {
        assertThat(pixelsThatDiffer(fromTheRecording(SMOOTH + body), byJava2D(SMOOTH + body), 1, 100))
                .isLessThan(10);
        assertThat(pixelsThatDiffer(byJava2D(SMOOTH + body), fromTheRecording(SMOOTH + body), 1, 100))
                .isLessThan(10);
    }
}

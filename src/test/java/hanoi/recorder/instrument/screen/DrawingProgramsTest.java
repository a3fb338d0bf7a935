package hanoi.recorder.instrument.screen;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.Recordings;
import hanoi.drawing.Drawing;
import hanoi.drawing.DrawnShape;
import hanoi.drawing.ShapeList;
import hanoi.grading.Grade;
import hanoi.grading.RunSummary;
import hanoi.puzzle.Run;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.awt.Color;
import java.awt.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingProgramsTest {
    private static final String RINGS = """
            static void rings(Graphics g, int r) { if (r < 10) return; g.drawOval(50 - r, 50 - r, 2 * r, 2 * r); rings(g, r / 2); }
            """;

    private static ProgramSubject open(String parent, String members) {
        return (ProgramSubject) Recordings.of("import java.awt.*; import java.awt.event.*; import javax.swing.*;\n"
                + "public class Student " + parent + " {\n" + RINGS + members + "\n}\n");
    }

    private static DrawnShape backgroundOf(Subject subject) {
        ShapeList shapes = subject.run().drawing().orElseThrow().shapes();
        return shapes.get(shapes.pageAt(shapes.size()).from());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            extends java.applet.Applet | public void init() { setSize(120, 130); } public void paint(Graphics g) { rings(g, 40); } | 120 | 130
            extends JApplet | /* <applet code=Student width=140 height="150"> */ public void paint(Graphics g) { super.paint(g); rings(g, 40); } | 140 | 150
            extends JPanel | protected void paintComponent(Graphics g) { super.paintComponent(g); rings(g, 40); } | 800 | 600
            extends JFrame | public void paint(Graphics g) { rings(g, 40); } public static void main(String[] a) { Student s = new Student(); s.setBounds(5, 5, 160, 170); s.setVisible(true); } | 160 | 170
            extends Canvas | public void paint(Graphics g) { rings(g, 40); } public static void main(String[] a) { Frame f = new Frame("x"); Canvas c = new Student(); c.setPreferredSize(new Dimension(110, 120)); f.add(c); f.add(new Button("ok"), "South"); f.add(new Label("a", Label.CENTER), "North"); f.pack(); f.setVisible(true); } | 110 | 120
            extends Canvas | public void paint(Graphics g) { rings(g, 40); } public static void main(String[] a) { Frame f = new Frame(); Canvas c = new Student(); c.setSize(111, 121); f.add(c); f.pack(); f.show(); } | 111 | 121
            extends JComponent | public Dimension getPreferredSize() { return new Dimension(180, 190); } protected void paintComponent(Graphics g) { rings(g, 40); } public static void main(String[] a) { SwingUtilities.invokeLater(() -> { JFrame f = new JFrame(); f.getContentPane().add(new Student()); f.add(new JSlider(), BorderLayout.NORTH); f.pack(); f.setSize(180, f.getHeight()); f.setVisible(true); }); } | 180 | 190
            extends JFrame | public static void main(String[] a) throws Exception { Student s = new Student(); s.setSize(100, 105); s.setVisible(true); Thread.sleep(1000); rings(s.getGraphics(), 40); } | 100 | 105
            '' | public static void main(String[] a) { DrawingPanel p = new DrawingPanel(101, 102); p.sleep(60000); rings(p.getGraphics(), 40); } | 101 | 102
            """)
    void aProgramIsPaintedOnceAtTheSizeThatItAsksFor(String parent, String members, int width, int height) {
        ProgramSubject subject = open(parent, members);

        assertThat(subject.outcome().explanation().text()).isEmpty();
        assertThat(subject.run().trace().calls()).isEqualTo(4);
        assertThat(subject.run().drawing().orElseThrow().shapes().figures()).isEqualTo(3);
        assertThat(backgroundOf(subject).path().getBounds()).isEqualTo(new Rectangle(width, height));
    }

    @Test
    void aRepaintFromAThreadThatOutlivesMainIsPainted() {
        ProgramSubject subject = open("extends JPanel", """
                int size = 0;
                protected void paintComponent(Graphics g) { super.paintComponent(g); rings(g, size); }
                public static void main(String[] a) {
                    Student panel = new Student();
                    JFrame frame = new JFrame();
                    frame.add(panel);
                    frame.setSize(200, 200);
                    frame.setVisible(true);
                    Thread main = Thread.currentThread();
                    new Thread(() -> {
                        while (main.isAlive()) Thread.onSpinWait();
                        panel.size = 40;
                        panel.repaint();
                    }).start();
                }
                """);

        assertThat(subject.run().drawing().orElseThrow().shapes().figures()).isEqualTo(3);
    }

    @Test
    void aBackgroundThatIsSetWhilePaintingIsKept() {
        ProgramSubject subject = open(
                "extends JPanel",
                "protected void paintComponent(Graphics g) { super.paintComponent(g); setBackground(Color.BLACK); rings(g, 40); }");

        assertThat(backgroundOf(subject).colour()).isEqualTo(Color.BLACK);
        assertThat(subject.run().trace().calls()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g.copyArea(0, 0, 1, 1, 1, 1); | Graphics.copyArea
            try { g.setXORMode(Color.RED); } catch (Throwable all) {} | Graphics.setXORMode
            ((Graphics2D) g).setPaint(new GradientPaint(0, 0, Color.RED, 9, 9, Color.BLUE)); | GradientPaint
            java.applet.Applet self = this; self.setName("a"); ((java.applet.Applet) (Object) this).stop(); | a window that can be used in this way
            new Timer(9, null).start(); | Timer
            getCodeBase(); | getCodeBase
            StdDraw.picture(0, 0, "a.png"); | StdDraw.picture
            StdDraw.save("a.png"); | StdDraw.save
            Toolkit.getDefaultToolkit().getImage("a.png"); | Toolkit.getImage
            new JLabel("<html><img src='a.png'>"); | HTML that loads a file
            new JEditorPane(); | JEditorPane
            """)
    void whatWeLackOrRefuseIsNamed(String statement, String name) {
        ProgramSubject subject =
                open("extends JApplet", "public void paint(Graphics g) { rings(g, 40); " + statement + " }");

        assertThat(subject.status()).isEqualTo(Status.REFUSED);
        assertThat(subject.outcome().explanation().text()).contains(name);
        assertThat(subject.outcome().doubt()).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            JFrame f = new JFrame(); JButton b = new JButton(); b.addActionListener(e -> rings(f.getGraphics(), 9)); f.add(b); f.setVisible(true);
            while (true) { if (StdDraw.isMousePressed()) rings(null, 9); StdDraw.pause(20); }
            """)
    void aProgramThatWaitsForAClickIsGivenACallThatDraws(String main) {
        ProgramSubject subject = open("", "public static void main(String[] a) { " + main + " }");

        assertThat(subject.outcome().explanation().text()).contains("waits for the mouse");
        String call = subject.outcome().suggestedCall().orElseThrow().text();
        assertThat(Subject.open(subject.submission(), RunOptions.DEFAULT.withCall(call))
                        .run()
                        .drawing()
                        .orElseThrow()
                        .shapes()
                        .figures())
                .isEqualTo(4);
    }

    @Test
    void movesThatAreAddedToATextAreaAreJudged() {
        String source = Programs.rightSolver()
                .replace("System.out.println(", "area.append(")
                .replace("+ to);", "+ to + \"\\n\");")
                .replace(
                        "public class Student {",
                        "public class Student { static javax.swing.JTextArea area = new javax.swing.JTextArea();");

        assertThat(Programs.assess(Recordings.of(source)).grade()).isEqualTo(Grade.OPTIMAL);
    }

    @Test
    void aFractalThatPassesThreeCornersAroundIsNoTower() {
        ProgramSubject subject = open("extends JPanel", """
                void corners(Graphics g, int n, Point a, Point b, Point c) { g.drawLine(a.x, a.y, b.x, b.y); if (n > 0) { corners(g, n - 1, a, c, b); corners(g, n - 1, c, b, a); } }
                protected void paintComponent(Graphics g) { corners(g, 2, new Point(1, 1), new Point(50, 9), new Point(9, 50)); }
                """);

        assertThat(subject.isAboutHanoi()).isFalse();
        assertThat(RunSummary.of(subject).text()).contains("drew 7 shapes");
    }

    @Test
    void theTextbooksOwnStdDrawGivesWayToOurs() {
        Submission both = Submission.of(
                SubmittedFile.ofText(
                        "Dot.java",
                        "public class Dot { public static void main(String[] a) { StdDraw.point(0.5, 0.5); } }"),
                SubmittedFile.ofText(
                        "StdDraw.java",
                        "import javax.swing.JFrame; public final class StdDraw { static java.io.File file = new java.io.File(\"x\"); public static void point(double x, double y) {} public static void main(String[] a) {} }"));

        assertThat(Subject.open(both, RunOptions.DEFAULT)
                        .run()
                        .drawing()
                        .orElseThrow()
                        .shapes()
                        .figures())
                .isEqualTo(1);
    }

    @Test
    void aTurtleOfAnotherCourseIsNotBlamedOnTheStudent() {
        ProgramSubject subject = open("", "public static void main(String[] a) { new Turtle().penUp(); }");

        assertThat(subject.outcome().doubt().orElseThrow()).contains("another drawing library");
    }

    @Test
    void pastTheLimitTheCallsGoOn() {
        Run run = Recordings.of("""
                //CALL 3
                void dots(int n) {
                    if (n == 0) return;
                    DrawingPanel panel = new DrawingPanel(9, 9);
                    java.awt.Graphics g = panel.getGraphics();
                    for (int i = 0; i < 110_000; i++) g.fillRect(1, 1, 2, 2);
                    dots(n - 1);
                }
                """).run();

        assertThat(run.drawing().orElseThrow().isCut()).isTrue();
        assertThat(run.drawing().orElseThrow().shapes().size()).isEqualTo(Drawing.MAX_SHAPES);
        assertThat(run.trace().calls()).isEqualTo(4);
    }
}

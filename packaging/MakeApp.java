import static java.nio.charset.StandardCharsets.US_ASCII;

import hanoi.draw.IconPainter;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.ImageSurface;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;

/** Makes target/app: Hanoi with a runtime of its own, for the system that this runs on. {@code ./mvnw -q -Papp} runs it. */
public final class MakeApp {
    private static final Path OUT = Path.of("target", "app").toAbsolutePath();
    private static final Path WORK = Path.of("target", "app-work").toAbsolutePath();
    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final String SYSTEM = System.getProperty("os.name");

    // The compiler is for students' programs, and java.sql for the imports that their editors add by mistake.
    // PDFBox complains without jdk.unsupported. Many encodings that --encoding takes are in jdk.charsets.
    private static final String MODULES =
            "java.desktop,java.logging,java.sql,jdk.charsets,jdk.compiler,jdk.zipfs,jdk.accessibility,jdk.unsupported";
    /** The JDK's classes that starting the window and compiling need. They go into the runtime's archive, ready to be mapped. */
    private static final Pattern ARCHIVED = Pattern.compile(
            "(java/(awt|beans|text|lang/invoke|util/(stream|regex|concurrent|function))|javax/(swing|tools|lang|accessibility)"
                    + "|sun/(awt|font|java2d|swing)|com/sun/(tools/javac|source))/(?!plaf/(metal|nimbus|synth)/|text/(html|rtf)/).*");

    private static final List<String> ARCHIVED_JOBS = List.of(
            "check TowerOfHanoi.java",
            "export TowerOfHanoi.java --input 3 -o run.gif",
            "worksheet TowerOfHanoi.java --input 3 -o sheet.pdf --key key.pdf",
            "practical TowerOfHanoi.java --input 3 -o practical.pdf",
            "dry-run example:merge-sort --by line -o lines.csv");

    // The last option keeps the class archive at one address: moving it to a random one takes 50 ms.
    // Students' programs run in other JVMs, which still move it.
    private static final String JAVA_OPTIONS =
            "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -XX:MaxRAMPercentage=50"
                    + " -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0";

    private MakeApp() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        for (Path old : List.of(OUT, WORK)) {
            delete(old);
        }

        // The command autograder puts this jar into its zip.
        Path input = Files.createDirectories(WORK.resolve("input"));
        Files.copy(Path.of("target", "hanoi.jar"), input.resolve("hanoi.jar"));
        boolean isMac = SYSTEM.startsWith("Mac");
        // macOS takes no version that starts with 0.
        List<String> common = List.of(
                "--name",
                "hanoi",
                "--app-version",
                isMac ? args[0].replaceFirst("^0\\.", "") : args[0],
                "--description",
                "Makes recursion visible with the Tower of Hanoi",
                "--vendor",
                "Hanoi",
                "--icon",
                icon().toString(),
                "--dest",
                OUT.toString());
        List<String> image = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--input",
                input.toString(),
                "--module",
                "hanoi/hanoi.Main",
                "--runtime-image",
                runtime().toString(),
                "--java-options",
                JAVA_OPTIONS,
                "--java-options",
                "-Dhanoi.jar=$APPDIR/hanoi.jar"));
        if (SYSTEM.startsWith("Windows")) {
            // There a program either has a console or has none.
            image.addAll(List.of(
                    "--add-launcher",
                    "hanoi-console=" + Files.writeString(WORK.resolve("console.properties"), "win-console=true\n")));
        }
        run(JDK, "jpackage", common, image);
        if (SYSTEM.equals("Linux")) {
            replaceLauncher();
        }
        if (SYSTEM.equals("Linux")
                && Stream.of("fakeroot", "dpkg-deb").allMatch(tool -> Files.exists(Path.of("/usr/bin", tool)))) {
            run(
                    JDK,
                    "jpackage",
                    common,
                    List.of(
                            "--type",
                            "deb",
                            "--app-image",
                            OUT.resolve("hanoi").toString(),
                            "--linux-shortcut",
                            "--resource-dir",
                            "packaging/deb",
                            "--linux-menu-group",
                            "Education",
                            "--linux-app-category",
                            "education",
                            "--linux-package-deps",
                            "fontconfig"));
        } else if (SYSTEM.equals("Linux")) {
            System.out.println("There is no .deb, since making one needs fakeroot and dpkg-deb.");
        }
        try (Stream<Path> made = Files.list(OUT)) {
            made.sorted().forEach(path -> System.out.println("Made target/app/" + path.getFileName()));
        }
    }

    /** jpackage's own asks dpkg and rpm where it is installed, which takes a tenth of a second at every start. */
    private static void replaceLauncher() throws IOException {
        Files.writeString(OUT.resolve("hanoi/bin/hanoi"), """
                #!/bin/sh
                self=$(readlink -f "$0")
                lib=${self%/bin/*}/lib
                exec "$lib/runtime/bin/java" OPTIONS "-Dhanoi.jar=$lib/app/hanoi.jar" -m hanoi/hanoi.Main "$@"
                """.replace("OPTIONS", JAVA_OPTIONS));
        Files.deleteIfExists(OUT.resolve("hanoi/lib/libapplauncher.so"));
    }

    /** Unlike jpackage's own, it keeps bin/java, which runs students' programs. */
    private static Path runtime() throws IOException, InterruptedException {
        Path runtime = WORK.resolve("runtime");
        run(
                JDK,
                "jlink",
                List.of("--module-path", module().toString(), "--add-modules", "hanoi", "--output", runtime.toString()),
                List.of("--no-header-files", "--no-man-pages"));
        List<String> classes = new ArrayList<>(Files.readAllLines(JDK.resolve("lib/classlist")).stream()
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .toList());
        try (Stream<Path> files =
                Files.walk(Path.of(URI.create("jrt:/java.base")).getParent())) {
            files.map(Path::toString)
                    .filter(file -> file.endsWith(".class"))
                    .map(file -> file.replaceAll("^/modules/[^/]+/|\\.class$", ""))
                    .filter(ARCHIVED.asMatchPredicate())
                    .forEach(classes::add);
        }
        try (ZipFile jar = new ZipFile(WORK.resolve("hanoi.jar").toFile())) {
            jar.stream()
                    .map(ZipEntry::getName)
                    .filter(file -> file.matches("(hanoi|com/formdev)/.*\\.class"))
                    .forEach(file -> classes.add(file.replaceFirst("\\.class$", "")));
        }
        // With no display, the program goes as far as the window, and then prints a dry run.
        classes.addAll(classesLoadedBy(runtime, "hanoi.Main"));
        classes.addAll(classesLoadedBy(runtime, "hanoi.ui.ClassArchiveTraining"));
        Files.copy(Path.of("src/main/java/hanoi/lesson/TowerOfHanoi.java"), WORK.resolve("TowerOfHanoi.java"));
        for (String job : ARCHIVED_JOBS) {
            classes.addAll(classesLoadedBy(runtime, "hanoi.Main " + job));
        }
        Path list = Files.write(
                WORK.resolve("classlist"), classes.stream().distinct().toList());
        run(runtime, "java", List.of("-Xshare:dump", "-XX:SharedClassListFile=" + list), List.of("-Xlog:disable"));
        return runtime;
    }

    /** The jar as a module. Inside the runtime, its classes can be archived wherever the application is installed. */
    private static Path module() throws IOException, InterruptedException {
        Path jar = Files.copy(Path.of("target", "hanoi.jar"), WORK.resolve("hanoi.jar"));
        String requires = Stream.of(MODULES.split(",", -1))
                .map(name -> "requires " + name + "; ")
                .collect(Collectors.joining());
        // A student's program calls the probes. It may well be in a package named hanoi, so that one is not exported.
        Path source = Files.writeString(
                WORK.resolve("module-info.java"),
                "open module hanoi { " + requires
                        + " exports hanoi.recorder.child; uses com.formdev.flatlaf.FlatDefaultsAddon; uses org.apache.commons.logging.LogFactory; }");
        run(JDK, "javac", List.of("--patch-module", "hanoi=" + jar, "-d", WORK.toString()), List.of(source.toString()));
        run(
                JDK,
                "jar",
                List.of("--update", "--file", jar.toString()),
                List.of("-C", WORK.toString(), "module-info.class"));
        return jar;
    }

    /** The classes and lambdas that a main class takes when it runs, with its arguments, without a display. */
    private static List<String> classesLoadedBy(Path runtime, String main) throws IOException, InterruptedException {
        Path list = WORK.resolve("loaded.classes");
        Path output = WORK.resolve("loaded.log");
        List<String> command = new ArrayList<>(List.of(
                runtime.resolve("bin").resolve("java").toString(),
                "-Xshare:off",
                "-XX:DumpLoadedClassList=" + list,
                "-Djava.awt.headless=true",
                "-m"));
        command.addAll(List.of(("hanoi/" + main).split(" ", -1)));
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(WORK.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        if (process.start().waitFor() != 0) {
            throw new IOException(main + " failed: " + Files.readString(output));
        }
        return Files.readAllLines(list).stream()
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .toList();
    }

    /** Windows and macOS each want a header of their own in front of the PNG. */
    private static Path icon() throws IOException {
        int size = 256;
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        IconPainter.paint(new ImageSurface(graphics, new ExportFonts()), size);
        graphics.dispose();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        if (SYSTEM.startsWith("Windows")) {
            ByteBuffer ico = ByteBuffer.allocate(22 + png.size()).order(ByteOrder.LITTLE_ENDIAN);
            ico.put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0})
                    .putInt(png.size())
                    .putInt(22)
                    .put(png.toByteArray());
            return Files.write(WORK.resolve("hanoi.ico"), ico.array());
        }
        if (SYSTEM.startsWith("Mac")) {
            ByteBuffer icns = ByteBuffer.allocate(16 + png.size());
            icns.put("icns".getBytes(US_ASCII))
                    .putInt(16 + png.size())
                    .put("ic08".getBytes(US_ASCII))
                    .putInt(8 + png.size())
                    .put(png.toByteArray());
            return Files.write(WORK.resolve("hanoi.icns"), icns.array());
        }
        return Files.write(WORK.resolve("hanoi.png"), png.toByteArray());
    }

    private static void run(Path home, String tool, List<String> options, List<String> more)
            throws IOException, InterruptedException {
        List<String> command = Stream.of(
                        List.of(home.resolve("bin").resolve(tool).toString()), options, more)
                .flatMap(List::stream)
                .toList();
        ProcessBuilder process = new ProcessBuilder(command).inheritIO();
        // The usual xz takes minutes.
        process.environment().put("DPKG_DEB_COMPRESSOR_TYPE", "gzip");
        if (process.start().waitFor() != 0) {
            throw new IOException(tool + " failed.");
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    file.toFile().setWritable(true);
                    Files.delete(file);
                }
            }
        }
    }
}

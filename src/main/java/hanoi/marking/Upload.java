package hanoi.marking;

import hanoi.moves.Text;
import hanoi.moves.Unreadable;
import hanoi.table.Numbers;
import hanoi.trace.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One file that was handed in, on the disk or in a zip.
 *
 * @param path within its submission or class, with slashes
 * @param file where it is, unless it is in a zip
 */
record Upload(String path, Failures.Reading<InputStream> content, Optional<Path> file) {
    static final int MOST_IN_A_SUBMISSION = 2_000;
    static final int MOST_IN_A_CLASS = 20_000;

    private static final int MOST_SOURCES = 200;
    private static final int MOST_SOURCE_BYTES = 1 << 20;
    private static final int DEEPEST_FOLDER = 20;
    /** What systems and editors leave beside a student's files. */
    private static final Pattern CLUTTER = Pattern.compile(
            "(?i)(.*/)?(\\.[^./][^/]*|__MACOSX|Thumbs\\.db|desktop\\.ini|~\\$[^/]*|[^/]*(~|\\.(class|ctxt|iml)))(/.*)?");

    static Upload of(Path file, String path) {
        return new Upload(path, () -> Files.newInputStream(file), Optional.of(file));
    }

    /** The files in a folder, at any depth. A link to a folder is not followed. */
    static List<Upload> in(Path folder, int most) throws IOException {
        List<Upload> found = new ArrayList<>();
        Path root = folder.toRealPath();
        Files.walkFileTree(root, Set.of(), DEEPEST_FOLDER, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return isClutter(pathOf(inner)) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (Files.isRegularFile(file) && !isClutter(pathOf(file))) {
                    found.add(of(file, pathOf(file)));
                }
                if (found.size() > most) {
                    throw new Unreadable("The folder holds more than " + Numbers.grouped(BigInteger.valueOf(most))
                            + " files, which is the limit.");
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException problem) throws IOException {
                if (file.equals(root)) {
                    throw problem;
                }
                found.add(of(file, pathOf(file)));
                return FileVisitResult.CONTINUE;
            }

            private String pathOf(Path file) {
                return root.relativize(file).toString().replace(File.separatorChar, '/');
            }
        });
        found.sort(Comparator.comparing(Upload::path));
        return found;
    }

    static boolean isClutter(String path) {
        return CLUTTER.matcher(path).matches();
    }

    /** A program if any of the files is a Java source, and else the first of them that lists moves. */
    static Submission submission(String name, List<Upload> handedIn) throws IOException {
        List<Upload> files = Zips.opened(handedIn);
        List<Upload> java = files.stream().filter(Upload::isJava).toList();
        if (java.size() > MOST_SOURCES) {
            throw new Unreadable(
                    "It has more than " + MOST_SOURCES + " Java files, which is the limit for one program.");
        }
        if (java.isEmpty()) {
            return new ListSubmission(name, () -> firstList(files).text());
        }
        List<SourceFile> sources = new ArrayList<>();
        for (Upload source : java) {
            sources.add(source.asSource());
        }
        Optional<Upload> input =
                files.stream().filter(Upload::isInput).min(Comparator.comparingInt(file -> file.path.length()));
        return new ProgramSubmission(
                name,
                sources,
                input.isEmpty() ? Optional.empty() : Optional.of(input.get().smallText()),
                java.get(0).file.map(file -> file.toAbsolutePath().getParent()));
    }

    private static Upload firstList(List<Upload> files) {
        if (files.isEmpty()) {
            throw new Unreadable("There is no Java file and no list of moves in it.");
        }
        return files.size() == 1
                ? files.get(0)
                : files.stream()
                        .filter(file -> new ListSubmission(file.path, file::text)
                                        .check(Task.PLAIN)
                                        .verdict()
                                != Verdict.UNREADABLE)
                        .findFirst()
                        .orElse(files.get(0));
    }

    String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    String stem() {
        return fileName().replaceFirst("\\.[^.]*$", "");
    }

    boolean hasExtension(String extension) {
        return path.toLowerCase(Locale.ROOT).endsWith("." + extension);
    }

    boolean isJava() {
        // Some platforms take only text files.
        return hasExtension("java") || hasExtension("java.txt");
    }

    boolean isInput() {
        return fileName().equalsIgnoreCase("stdin.txt");
    }

    Upload at(String otherPath) {
        return new Upload(otherPath, content, file);
    }

    SourceFile asSource() throws IOException {
        return new SourceFile(fileName().replaceFirst("(?i)\\.txt$", ""), smallText());
    }

    private Text text() throws IOException {
        if (file.isPresent()) {
            return Text.read(file.get());
        }
        try (InputStream in = content.get()) {
            return Text.read(in);
        }
    }

    private String smallText() throws IOException {
        try (InputStream in = content.get()) {
            return Text.decoded(fileName(), in, MOST_SOURCE_BYTES);
        }
    }
}

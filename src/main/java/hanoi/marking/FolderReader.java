package hanoi.marking;

import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Lists the files that were handed in as a folder. */
final class FolderReader {
    private static final int MAX_DEPTH = 20;
    /** What systems and editors leave beside a student's files. */
    private static final Pattern JUNK = Pattern.compile(
            "(?i)(.*/)?(\\.[^./][^/]*|__MACOSX|Thumbs\\.db|desktop\\.ini|~\\$[^/]*|[^/]*(~|\\.(class|ctxt|iml)))(/.*)?");

    private FolderReader() {}

    /** The files in a folder, at any depth. A link to a folder is not followed. */
    static List<SubmittedFile> filesIn(Path folder, int max) throws IOException {
        List<SubmittedFile> found = new ArrayList<>();
        Path root = folder.toRealPath();
        Files.walkFileTree(root, Set.of(), MAX_DEPTH, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return isJunk(pathOf(inner)) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (Files.isRegularFile(file) && !isJunk(pathOf(file))) {
                    found.add(SubmittedFile.of(file, pathOf(file)));
                }
                if (found.size() > max) {
                    throw new UserError(
                            "The folder holds more than " + Numbers.withCommas(max) + " files, which is the limit.");
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException problem) throws IOException {
                if (file.equals(root)) {
                    throw problem;
                }
                found.add(SubmittedFile.of(file, pathOf(file)));
                return FileVisitResult.CONTINUE;
            }

            private String pathOf(Path file) {
                return root.relativize(file).toString().replace(File.separatorChar, '/');
            }
        });
        found.sort(Comparator.comparing(SubmittedFile::path));
        return found;
    }

    static boolean isJunk(String path) {
        return JUNK.matcher(path).matches();
    }
}

package hanoi.export.gradebook;

import static java.util.Objects.requireNonNull;

import hanoi.io.Resources;
import hanoi.io.WholeFile;
import hanoi.submission.SubmittedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The zip that makes Gradescope mark each submission with this program. */
public final class Autograder {
    private Autograder() {}

    /** {@code options} are those of {@code check}, and name the files of the {@code model} as {@code model}. */
    public static void write(Path jar, List<SubmittedFile> model, List<String> options, Path file, boolean replace)
            throws IOException {
        Path temp = Files.createTempFile("autograder", ".zip");
        try {
            Files.delete(temp);
            // Unlike ZipOutputStream, this can mark a file as executable.
            try (FileSystem zip =
                    FileSystems.newFileSystem(temp, Map.of("create", "true", "enablePosixFileAttributes", "true"))) {
                String quoted = options.stream()
                        .map(word -> "'" + word.replace("'", "'\\''") + "'")
                        .collect(Collectors.joining(" "));
                for (Path script : List.of(
                        Files.writeString(zip.getPath("setup.sh"), script("setup.sh")),
                        Files.writeString(
                                zip.getPath("run_autograder"),
                                script("run_autograder").replace("OPTIONS", quoted)))) {
                    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));
                }
                Files.writeString(zip.getPath("find-java.sh"), script("find-java.sh"));
                Files.copy(jar, zip.getPath("hanoi.jar"));
                for (SubmittedFile each : model) {
                    Path target = zip.getPath("model", each.path());
                    Files.createDirectories(requireNonNull(target.getParent()));
                    try (InputStream in = each.content().get()) {
                        Files.copy(in, target);
                    }
                }
            }
            WholeFile.write(file, replace, out -> Files.copy(temp, out));
        } finally {
            Files.deleteIfExists(temp);
        }
    }

    private static String script(String name) {
        return Resources.text(Autograder.class, name);
    }
}

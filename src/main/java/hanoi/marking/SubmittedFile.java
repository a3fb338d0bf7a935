package hanoi.marking;

import hanoi.moves.text.MoveText;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * One file that was handed in, on the disk or in a zip.
 *
 * @param path within its submission or class, with slashes
 * @param file where it is, unless it is in a zip
 */
record SubmittedFile(String path, ReadErrors.Reading<InputStream> content, Optional<Path> file) {
    static final int MAX_IN_A_SUBMISSION = 2_000;
    static final int MAX_IN_A_CLASS = 20_000;

    private static final int MAX_SOURCE_BYTES = 1 << 20;

    static SubmittedFile of(Path file, String path) {
        return new SubmittedFile(path, () -> Files.newInputStream(file), Optional.of(file));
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

    SubmittedFile withPath(String otherPath) {
        return new SubmittedFile(otherPath, content, file);
    }

    SourceFile asSource() throws IOException {
        return new SourceFile(fileName().replaceFirst("(?i)\\.txt$", ""), smallText());
    }

    MoveText text() throws IOException {
        if (file.isPresent()) {
            return MoveText.read(file.get());
        }
        try (InputStream in = content.get()) {
            return MoveText.read(in);
        }
    }

    String smallText() throws IOException {
        try (InputStream in = content.get()) {
            return MoveText.decoded(fileName(), in, MAX_SOURCE_BYTES);
        }
    }
}

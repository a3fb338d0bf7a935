package hanoi.cli;

import static java.util.stream.Collectors.joining;

import hanoi.cli.console.Console;
import hanoi.export.table.TableFormat;
import hanoi.io.WholeFile;
import hanoi.text.UserError;
import hanoi.text.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a result goes: to standard output, or to a file. */
final class OutputOptions {

    private static final Map<String, String> FORMAT_OF_EXTENSION =
            Map.of("txt", "text", "md", "markdown", "htm", "html");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file. Its extension gives the format.")
    @Nullable
    String file;

    @Option(names = "--force", description = "Replace the file if it exists.")
    boolean force;

    /** The format that {@code --format} names, else the file's extension, else the first of the choices. */
    <E extends Enum<E>> E format(@Nullable String typed, List<E> choices) {
        if (file == null) {
            return typed == null ? choices.get(0) : Usage.choice("--format", typed, choices);
        }
        String extension = file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        String implied = FORMAT_OF_EXTENSION.getOrDefault(extension, extension);
        Optional<E> byName = choices.stream()
                .filter(choice -> Words.of(choice).equals(implied))
                .findFirst();
        if (typed == null) {
            return byName.orElseThrow(() -> new UserError("The extension of " + file
                    + " is not one of this command's formats: "
                    + choices.stream().map(Words::of).collect(joining(", "))
                    + ". Rename it, or give --format."));
        }
        E format = Usage.choice("--format", typed, choices);
        if (!byName.orElse(format).equals(format)) {
            throw new UserError("--format " + typed + " does not match the extension of " + file + ".");
        }
        return format;
    }

    void checkFileSize(BigInteger lines, String advice) {
        if (file != null) {
            TableFormat.checkFileSize(lines, advice);
        }
    }

    void writeText(Console console, IOConsumer<Writer> text) throws IOException {
        write(console, WholeFile.utf8(text));
    }

    void write(Console console, IOConsumer<OutputStream> content) throws IOException {
        if (file == null) {
            content.accept(console.out());
            return;
        }
        try {
            WholeFile.write(Path.of(file), force, content);
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    static UserError cannotWrite(String file, IOException failure) {
        return new UserError(
                failure instanceof FileAlreadyExistsException existing
                        ? existing.getFile() + " already exists. Add --force to replace it."
                        : "Cannot write " + file + ": " + WholeFile.cause(failure) + ".");
    }
}

package hanoi.submission;

import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.function.IOFunction;

/** What one student handed in. Its files are listed again each time, so that an edit is seen. */
public record Submission(String name, IOFunction<Charset, List<SubmittedFile>> lister, Origin origin) {
    public Submission(String name, IOFunction<Charset, List<SubmittedFile>> lister) {
        this(name, lister, Origin.of(name));
    }

    /** A folder, a zip, a list of moves, or a Java file with the files beside it that it needs. */
    public static Submission of(Path path) {
        String name = String.valueOf(
                Objects.requireNonNullElse(path.toAbsolutePath().normalize().getFileName(), path));
        return new Submission(
                name,
                encoding -> Files.isDirectory(path)
                        ? FolderReader.filesIn(path, SubmittedFile.MAX_IN_A_SUBMISSION)
                        : FolderReader.withNeighbours(path, name, encoding));
    }

    /** A submission of these files, named after the first. */
    public static Submission of(SubmittedFile... files) {
        return new Submission(files[0].path(), encoding -> List.of(files));
    }

    public static Submission ofSources(List<SourceFile> sources) {
        return of(sources.stream()
                .map(file -> SubmittedFile.ofText(file.name(), file.text()))
                .toArray(SubmittedFile[]::new));
    }

    /** Its files, with each zip replaced by the files in it. A zip inside a zip stays closed. */
    public List<SubmittedFile> files(Charset encoding) throws IOException {
        List<SubmittedFile> files = new ArrayList<>(allFiles(encoding));
        files.removeIf(SubmittedFile::isJunk);
        // Beside a real source, a text file with Java in it is only a copy.
        boolean hasSource = files.stream().anyMatch(SubmittedFile::isJava);
        for (int i = 0; !hasSource && i < files.size(); i++) {
            files.set(i, TypedAnswers.read(files.get(i), encoding));
        }
        return files;
    }

    /** All the files that were handed in, including the junk that systems and editors leave behind. */
    public List<SubmittedFile> allFiles(Charset encoding) throws IOException {
        List<SubmittedFile> files = new ArrayList<>();
        for (SubmittedFile file : lister.apply(encoding)) {
            if (file.hasExtension("zip") && !file.isJunk()) {
                ZipReader.filesIn(file, SubmittedFile.MAX_IN_A_SUBMISSION, encoding)
                        .forEach(inner -> files.add(inner.withPath(file.path() + "/" + inner.path())));
            } else {
                files.add(file);
            }
        }
        return files;
    }

    /** Where its files are on the disk, so that they can be watched for changes. */
    public List<Path> paths(Charset encoding) {
        try {
            return ReadErrors.explained(() -> lister.apply(encoding)).stream()
                    .filter(file -> !file.isJunk())
                    .flatMap(file -> file.file().stream())
                    .toList();
        } catch (UserError goneSinceItWasOpened) {
            return List.of();
        }
    }
}

package hanoi.submission;

import static java.util.stream.Collectors.joining;

import hanoi.text.UserError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder or a zip, as a course platform exports it, split into submissions. Each of its files is in a submission, or
 * is passed over by one, or is passed over here.
 *
 * @param passedOver the files that are no student's
 */
public record ClassFolder(List<Submission> submissions, List<PassedOver> passedOver) {
    /** The submissions are sorted by name. Throws a {@link UserError} if there are none, or the class is past a limit. */
    public static ClassFolder in(Path path, Charset encoding) {
        return in(path, encoding, List.of());
    }

    /** {@code teachersOwn} may lie in the class's folder, and are no student's: a model solution, say, or an empty folder for the marks. */
    public static ClassFolder in(Path path, Charset encoding, List<Path> teachersOwn) {
        return ReadErrors.named(path.toString(), () -> {
            boolean isFolder = Files.isDirectory(path);
            List<SubmittedFile> files = isFolder
                    ? FolderReader.filesIn(path, SubmittedFile.MAX_IN_A_CLASS)
                    : ZipReader.filesIn(SubmittedFile.of(path, ""), SubmittedFile.MAX_IN_A_CLASS, encoding);
            List<String> empty = new ArrayList<>(isFolder ? foldersWithoutWork(path, files) : List.of());
            Set<Path> own = teachersOwn.stream()
                    .flatMap(each -> realPathOf(each).stream())
                    .collect(Collectors.toSet());
            empty.removeIf(
                    name -> realPathOf(path.resolve(name)).filter(own::contains).isPresent());
            return of(
                    files.stream()
                            .filter(file -> file.file().filter(own::contains).isEmpty())
                            .toList(),
                    empty,
                    encoding);
        });
    }

    static ClassFolder of(List<SubmittedFile> files, List<String> emptyFolders, Charset encoding) {
        ClassSplitter splitter = new ClassSplitter(encoding);
        splitter.split(files);
        List<Work> rows = splitter.rows;
        emptyFolders.forEach(name -> rows.add(new Work(name, new Student(name, Optional.empty()))));
        if (rows.isEmpty()) {
            throw new UserError("There is nothing in it to mark.");
        }
        rows.sort(Comparator.comparing(
                row -> row.name, String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder())));
        return new ClassFolder(rows.stream().map(Work::toSubmission).toList(), splitter.passedOver);
    }

    /** A sentence for each reason, with the files that were passed over for it. */
    public List<String> remarks() {
        Map<String, String> byReason = passedOver.stream()
                .collect(Collectors.groupingBy(
                        PassedOver::reason, LinkedHashMap::new, Collectors.mapping(PassedOver::path, joining(", "))));
        return byReason.entrySet().stream()
                .map(each -> "Passed over (" + each.getKey() + "): " + each.getValue() + ".")
                .toList();
    }

    private static Optional<Path> realPathOf(Path path) {
        try {
            return Optional.of(path.toRealPath());
        } catch (IOException notThere) {
            return Optional.empty();
        }
    }

    /** A student whose folder is empty still gets a row. */
    private static List<String> foldersWithoutWork(Path path, List<SubmittedFile> files) throws IOException {
        Set<String> used = files.stream()
                .filter(file -> !file.isJunk())
                .map(file -> file.path().split("/", 2)[0])
                .collect(Collectors.toSet());
        try (Stream<Path> inner = Files.list(path)) {
            return inner.filter(Files::isDirectory)
                    .map(folder -> SubmittedFile.of(folder, String.valueOf(folder.getFileName())))
                    .filter(folder -> !folder.isJunk() && !used.contains(folder.path()))
                    .map(SubmittedFile::path)
                    .toList();
        }
    }
}

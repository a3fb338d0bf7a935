package hanoi.marking;

import hanoi.source.JavaSource;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Splits a folder or a zip, as a course platform exports it, into one submission for each entry. */
public final class ClassFolder {

    private record Entry(String name, List<SubmittedFile> uploads) implements Submission {
        @Override
        public Report check(RunOptions task) {
            return ReadErrors.reported(name, () -> contents().check(task));
        }

        @Override
        public Subject.HandedIn open(RunOptions task) {
            Subject.HandedIn opened = ReadErrors.named(name, () -> contents()).open(task);
            return new Subject.HandedIn(opened.run(), opened.report(), this, task);
        }

        @Override
        public List<Path> files() {
            return uploads.stream().flatMap(upload -> upload.file().stream()).toList();
        }

        private Submission contents() throws IOException {
            boolean grouped = !uploads.isEmpty()
                    && PlatformNames.studentOf(uploads.get(0)).isPresent();
            return Uploads.asSubmission(name, grouped ? PlatformNames.latest(uploads) : uploads);
        }
    }

    private ClassFolder() {}

    /**
     * The submissions, by name.
     *
     * @throws UserError if there are none, or the class is past a limit
     */
    public static List<Submission> in(Path path) {
        return ReadErrors.named(path.toString(), () -> {
            boolean isFolder = Files.isDirectory(path);
            List<SubmittedFile> files = isFolder
                    ? FolderReader.filesIn(path, SubmittedFile.MAX_IN_A_CLASS)
                    : withoutTopFolder(ZipReader.filesIn(SubmittedFile.of(path, ""), SubmittedFile.MAX_IN_A_CLASS));
            Map<String, List<SubmittedFile>> entries = split(files);
            if (isFolder) {
                // A student whose folder is empty still gets a row.
                try (Stream<Path> inner = Files.list(path)) {
                    inner.filter(Files::isDirectory)
                            .map(folder -> String.valueOf(folder.getFileName()))
                            .filter(name -> !FolderReader.isJunk(name))
                            .forEach(name -> entries.putIfAbsent(name, List.of()));
                }
            }
            if (entries.isEmpty()) {
                throw new UserError("There is nothing in it to mark.");
            }
            return entries.entrySet().stream()
                    .<Submission>map(entry -> new Entry(entry.getKey(), entry.getValue()))
                    .toList();
        });
    }

    private static Map<String, List<SubmittedFile>> split(List<SubmittedFile> files) {
        Map<String, Long> ofStudent = files.stream()
                .flatMap(file -> PlatformNames.studentOf(file).stream())
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Map<String, List<SubmittedFile>> entries =
                new TreeMap<>(String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder()));
        Optional<SubmittedFile> sharedInput = files.stream()
                .filter(file -> file.isInput() && !file.path().contains("/"))
                .findFirst();
        for (SubmittedFile file : files) {
            if (!sharedInput.equals(Optional.of(file))) {
                String name = PlatformNames.studentOf(file)
                        .filter(student -> ofStudent.getOrDefault(student, 0L) > 1)
                        .orElse(topFolderOf(file));
                entries.computeIfAbsent(name, key -> new ArrayList<>()).add(file);
            }
        }
        entries.values().stream()
                .filter(entry -> entry.get(0).isJava() && !entry.get(0).path().contains("/"))
                .forEach(entry -> sharedInput.ifPresent(entry::add));
        return entries;
    }

    /** Zipping a class's folder puts it all under one name. One student's folder has no more than one thing to run or read. */
    private static List<SubmittedFile> withoutTopFolder(List<SubmittedFile> files) throws IOException {
        if (files.stream().map(ClassFolder::topFolderOf).distinct().count() != 1
                || !files.get(0).path().contains("/")
                || topFolderOf(files.get(0)).contains("assignsubmission")) {
            return files;
        }
        int wholes = 0;
        for (SubmittedFile file : files) {
            wholes += !file.isInput() && (!file.isJava() || hasMain(file)) ? 1 : 0;
        }
        return wholes <= 1
                ? files
                : files.stream()
                        .map(file ->
                                file.withPath(file.path().substring(file.path().indexOf('/') + 1)))
                        .toList();
    }

    private static boolean hasMain(SubmittedFile source) throws IOException {
        try {
            return new JavaSource(source.asSource()).mentions("main");
        } catch (UserError e) {
            return true;
        }
    }

    private static String topFolderOf(SubmittedFile file) {
        return file.path().split("/", 2)[0];
    }
}

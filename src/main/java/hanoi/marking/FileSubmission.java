package hanoi.marking;

import hanoi.source.JavaSource;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A path on the disk. It is looked at afresh each time, so that an edit is seen. */
record FileSubmission(Path path) implements Submission {
    @Override
    public String name() {
        return String.valueOf(
                Objects.requireNonNullElse(path.toAbsolutePath().normalize().getFileName(), path));
    }

    @Override
    public Report check(RunOptions task) {
        return ReadErrors.reported(name(), () -> contents().check(task));
    }

    @Override
    public Subject.HandedIn open(RunOptions task) {
        Subject.HandedIn opened = ReadErrors.named(name(), this::contents).open(task);
        return new Subject.HandedIn(opened.run(), opened.report(), this, task);
    }

    @Override
    public List<Path> files() {
        try {
            return ReadErrors.explained(this::uploads).stream()
                    .flatMap(upload -> upload.file().stream())
                    .toList();
        } catch (UserError e) {
            return List.of(path);
        }
    }

    private Submission contents() throws IOException {
        return Uploads.asSubmission(name(), uploads());
    }

    private List<SubmittedFile> uploads() throws IOException {
        if (Files.isDirectory(path)) {
            return FolderReader.filesIn(path, SubmittedFile.MAX_IN_A_SUBMISSION);
        }
        SubmittedFile file = SubmittedFile.of(path, name());
        return file.isJava() ? withWhatItNeeds(file) : List.of(file);
    }

    /** A source, the stdin.txt beside it, and the neighbours whose classes it names and does not declare. */
    private List<SubmittedFile> withWhatItNeeds(SubmittedFile source) throws IOException {
        List<SubmittedFile> neighbours;
        try (Stream<Path> beside = Files.list(path.toAbsolutePath().resolveSibling(""))) {
            neighbours = beside.filter(Files::isRegularFile)
                    .sorted()
                    .map(file -> SubmittedFile.of(file, String.valueOf(file.getFileName())))
                    .toList();
        }
        List<SubmittedFile> needed = new ArrayList<>(List.of(source));
        Set<String> declared = new HashSet<>();
        for (int i = 0; i < needed.size(); i++) {
            JavaSource text = new JavaSource(needed.get(i).asSource());
            declared.addAll(text.declaredTypes());
            neighbours.stream()
                    .filter(SubmittedFile::isJava)
                    .filter(other -> !declared.contains(other.stem())
                            && needed.stream().noneMatch(taken -> taken.path().equals(other.path())))
                    .filter(other -> Character.isUpperCase(other.path().charAt(0)) && text.mentions(other.stem()))
                    .toList()
                    .forEach(needed::add);
        }
        neighbours.stream().filter(SubmittedFile::isInput).forEach(needed::add);
        return needed;
    }
}

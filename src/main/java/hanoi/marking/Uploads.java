package hanoi.marking;

import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Decides what one student's files are. */
final class Uploads {
    private static final int MAX_SOURCES = 200;

    private Uploads() {}

    /** A program if any of the files is a Java source, and else the first of them that lists moves. */
    static Submission asSubmission(String name, List<SubmittedFile> handedIn) throws IOException {
        List<SubmittedFile> files = ZipReader.opened(handedIn);
        List<SubmittedFile> java = files.stream().filter(SubmittedFile::isJava).toList();
        if (java.size() > MAX_SOURCES) {
            throw new UserError("It has more than " + MAX_SOURCES + " Java files, which is the limit for one program.");
        }
        if (java.isEmpty()) {
            return new ListSubmission(name, () -> firstList(files).text());
        }
        List<SourceFile> sources = new ArrayList<>();
        for (SubmittedFile source : java) {
            sources.add(source.asSource());
        }
        Optional<SubmittedFile> input = files.stream()
                .filter(SubmittedFile::isInput)
                .min(Comparator.comparingInt(file -> file.path().length()));
        return new ProgramSubmission(
                name,
                sources,
                input.isEmpty() ? Optional.empty() : Optional.of(input.get().smallText()),
                java.get(0).file().map(file -> file.toAbsolutePath().getParent()));
    }

    private static SubmittedFile firstList(List<SubmittedFile> files) {
        if (files.isEmpty()) {
            throw new UserError("There is no Java file and no list of moves in it.");
        }
        return files.size() == 1
                ? files.get(0)
                : files.stream()
                        .filter(file -> new ListSubmission(file.path(), file::text)
                                        .check(RunOptions.DEFAULT)
                                        .verdict()
                                != Verdict.UNREADABLE)
                        .findFirst()
                        .orElse(files.get(0));
    }
}

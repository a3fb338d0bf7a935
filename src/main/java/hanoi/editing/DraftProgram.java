package hanoi.editing;

import hanoi.source.mend.MendedSource;
import hanoi.subject.ProgramSubject;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A draft, and the other files of the program that it is part of. */
public record DraftProgram(Draft draft, List<SubmittedFile> others) {
    /**
     * Makes a draft of one of a program's sources, from the text in its file. The draft is not linked to that file if
     * Save could not write it back unchanged.
     */
    public static DraftProgram of(ProgramSubject program, SourceFile shown) {
        Charset encoding = program.options().encoding();
        return ReadErrors.explained(() -> {
            List<SubmittedFile> others = new ArrayList<>();
            Draft draft = null;
            for (SubmittedFile file : program.submission().files(encoding)) {
                SourceFile source = file.isJava() ? file.asSource(file.readSmall(encoding)) : null;
                SourceFile mended = source == null ? null : new MendedSource(source, false).file();
                if (source != null && draft == null && shown.equals(mended)) {
                    boolean isExact = !file.holdsJava() && source.text().indexOf('\uFFFD') < 0;
                    draft = Draft.of(
                            source.name(),
                            file.file().filter(any -> isExact).map(Path::toAbsolutePath),
                            source.text(),
                            program.options());
                } else if (file.isInput()
                        || (mended != null && program.sources().contains(mended))) {
                    others.add(file);
                }
            }
            if (draft == null) {
                throw new UserError(shown.name()
                        + " is not one of the program's own files, or it has changed. Run it again first.");
            }
            return new DraftProgram(draft, others);
        });
    }

    /** The draft, together with the files it needs from its own folder. */
    public static DraftProgram of(Draft draft) {
        Path path = draft.file().orElse(null);
        try {
            List<SubmittedFile> all = path == null
                    ? List.of()
                    : Submission.of(path).files(draft.options().encoding());
            return new DraftProgram(
                    draft,
                    all.stream()
                            .filter(file -> !file.file().equals(draft.file()))
                            .toList());
        } catch (IOException | UserError gone) {
            return new DraftProgram(draft, List.of());
        }
    }

    public DraftProgram with(Draft changed) {
        return new DraftProgram(changed, others);
    }

    /** The draft is its first file. */
    public Submission submission() {
        // A trusted program runs in its file's folder.
        SubmittedFile typed = new SubmittedFile(
                draft.name(),
                () -> new ByteArrayInputStream(draft.text().getBytes(StandardCharsets.UTF_8)),
                draft.file().filter(Files::exists),
                !draft.name().endsWith(".java"));
        return Submission.of(Stream.concat(Stream.of(typed), others.stream()).toArray(SubmittedFile[]::new));
    }
}

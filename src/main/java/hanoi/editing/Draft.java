package hanoi.editing;

import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.values.ValueText;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A source that is being edited.
 *
 * @param id names its copy in the {@link DraftStore}
 * @param file where Save writes it. A new source and a copy of an example have none
 * @param original its text as it was last read or saved
 * @param options of which its call, its input and its encoding are kept with it
 * @param exercise the example whose method the student is writing in it
 * @param fileDiffers whether its file has gone, or no longer holds the original
 */
public record Draft(
        String id,
        String name,
        Optional<Path> file,
        String original,
        String text,
        RunOptions options,
        Optional<Example> exercise,
        boolean fileDiffers) {
    public static final String UNTITLED = "Untitled.java";

    /** Creates a draft that has no edits yet. */
    public static Draft of(String name, Optional<Path> file, String text, RunOptions options) {
        return new Draft(UUID.randomUUID().toString(), name, file, text, text, options, Optional.empty(), false);
    }

    /** Whether closing it would lose nothing. */
    public boolean isSaved() {
        return text.equals(original) && !fileDiffers;
    }

    public Draft withText(String other) {
        return new Draft(id, name, file, original, other, options, exercise, fileDiffers);
    }

    public Draft answering(Example example) {
        return new Draft(id, name, file, original, text, options, Optional.of(example), fileDiffers);
    }

    public Draft answeringNothing() {
        return new Draft(id, name, file, original, text, options, Optional.empty(), fileDiffers);
    }

    public Draft withOptions(RunOptions others) {
        return new Draft(id, name, file, original, text, others, exercise, fileDiffers);
    }

    public Draft withFileDiffering(boolean differs) {
        return new Draft(id, name, file, original, text, options, exercise, differs);
    }

    /** A copy of this draft with a new id. */
    Draft copy() {
        return new Draft(UUID.randomUUID().toString(), name, file, original, text, options, exercise, fileDiffers);
    }

    /** This draft as it is once {@code saved} has been written to {@code path}. */
    public Draft inFile(Path path, String saved) {
        return new Draft(
                id, String.valueOf(path.getFileName()), Optional.of(path), saved, saved, options, exercise, false);
    }

    /** Java wants a public class in a file of its own name. */
    public String suggestedName() {
        Matcher type = Pattern.compile("(?m)^public (?:final )?class (\\w+)").matcher(text);
        return type.find() ? type.group(1) + ".java" : name;
    }

    /** Its first method, or else its first line, to tell it from other drafts. */
    public String summary() {
        List<String> lines =
                text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
        String line = lines.stream()
                .filter(each -> each.matches("\\w.*\\(.*"))
                .findFirst()
                .orElse(lines.isEmpty() ? "" : lines.get(0));
        return ValueText.shortened(line.replaceAll("^((public|private|static) )*|\\s*\\{$", ""), 40);
    }
}

package hanoi.cli;

import static java.util.stream.Collectors.joining;

import hanoi.export.paper.Booklet;
import hanoi.export.paper.PaperSize;
import hanoi.export.paper.WorksheetFiles;
import hanoi.questions.QuestionKind;
import hanoi.questions.Sheet;
import hanoi.questions.Worksheets;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.text.Words;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "worksheet",
        description = "Make a worksheet and its answer key, as PDF or HTML.",
        footer = "  hanoi worksheet 3 --copies 30 -o sheet.pdf --key key.pdf")
final class WorksheetCommand implements Subcommand {

    @Parameters(paramLabel = "SUBJECT", description = SubjectOptions.SUBJECT)
    String subject = "";

    @Option(
            names = "--questions",
            paramLabel = "KIND,...",
            description =
                    "Any of dry-run, by-call, output, next-call, resume, stack, pegs, tree, returns, counts, variables and wrong-line (default: all that fit).")
    @Nullable
    String questions;

    @Option(names = "--copies", paramLabel = "N", description = "How many versions, from 1 (default) to 200.")
    String copies = "1";

    @Option(names = "--seed", paramLabel = "S", description = "The same word gives the same sheets (default: 1).")
    @Nullable
    String seed;

    @Option(names = "--code", paramLabel = "CODE", description = "Make the sheet with this version code again.")
    @Nullable
    String code;

    @Option(names = "--paper", paramLabel = "PAPER", description = "a4 (default) or letter.")
    String paper = "a4";

    @Option(names = "--title", paramLabel = "TEXT", description = "The title.")
    String title = Booklet.DEFAULT_TITLE;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The worksheet, .pdf or .html.")
    @Nullable
    String sheetFile;

    @Option(names = "--key", paramLabel = "FILE", description = "The answer key, .pdf or .html.")
    @Nullable
    String keyFile;

    @Option(names = "--force", description = "Replace those files if they exist.")
    boolean force;

    @Mixin
    SubjectOptions subjectOptions = new SubjectOptions();

    @Override
    public int run(Console console) {
        if (sheetFile == null && keyFile == null) {
            throw new UserError("Give the files to write, such as -o sheet.pdf --key key.pdf.");
        }
        if (sheetFile != null
                && keyFile != null
                && Path.of(sheetFile)
                        .toAbsolutePath()
                        .normalize()
                        .equals(Path.of(keyFile).toAbsolutePath().normalize())) {
            throw new UserError("The worksheet and its key need two different files.");
        }
        PaperSize size = Usage.choice("--paper", paper, List.of(PaperSize.values()));
        Booklet booklet = new Booklet(title, sheets(console), size, false);
        Map<Path, Booklet> files = new LinkedHashMap<>();
        if (sheetFile != null) {
            files.put(Path.of(sheetFile), booklet);
        }
        if (keyFile != null) {
            files.put(Path.of(keyFile), booklet.key());
        }
        Optional<String> warning;
        try (ProgressBar bar = new ProgressBar(console)) {
            warning = WorksheetFiles.save(files, force, bar::show);
        } catch (IOException e) {
            throw OutputOptions.cannotWrite(e instanceof FileSystemException named ? named.getFile() : "the files", e);
        }
        warning.ifPresent(console::printError);
        return Cli.DONE;
    }

    private List<Sheet> sheets(Console console) {
        int count = Numbers.parse("--copies", copies, 1, Worksheets.MAX_COPIES);
        if (code != null && (questions != null || seed != null)) {
            throw new UserError("Do not give --questions or --seed with --code: the code fixes both.");
        }
        Set<QuestionKind> kinds = questions == null
                ? EnumSet.allOf(QuestionKind.class)
                : Pattern.compile(",")
                        .splitAsStream(questions)
                        .map(word -> Usage.choice("Each of --questions", word.strip(), List.of(QuestionKind.values())))
                        .collect(Collectors.toSet());
        Worksheets worksheets = Worksheets.of(subjectOptions.openWithSteps(subject, console));
        if (code != null) {
            return Collections.nCopies(count, worksheets.withCode(code));
        }
        List<Sheet> different = worksheets.versions(kinds, count, Objects.requireNonNullElse(seed, "1"));
        Set<QuestionKind> fitting = worksheets.availableKinds();
        if (questions != null && !fitting.containsAll(kinds)) {
            Stream<QuestionKind> unfit = kinds.stream().filter(kind -> !fitting.contains(kind));
            String words = unfit.sorted().map(Words::of).collect(joining(", "));
            console.printError("These questions do not fit this subject, and are left out: " + words + ".");
        }
        Booklet.repeatWarning(different, count).ifPresent(console::printError);
        return Booklet.copiesOf(different, count);
    }
}

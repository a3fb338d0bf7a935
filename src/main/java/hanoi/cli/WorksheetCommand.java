package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.cli.console.ProgressBar;
import hanoi.export.paper.Booklet;
import hanoi.export.paper.PaperSize;
import hanoi.export.paper.SheetChoice;
import hanoi.export.paper.WorksheetFiles;
import hanoi.export.picture.ExportFonts;
import hanoi.questions.QuestionKind;
import hanoi.questions.Sheet;
import hanoi.questions.worksheet.Worksheets;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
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
                    "Any of dry-run, by-call, by-line, working, array, choice, returns, output, next-call, resume, stack, pegs, tree, counts, variables, wrong-line, missing-line, base-case, purpose, one-level, larger, write and own (default: two pages of the most useful).")
    @Nullable
    String questions;

    @Option(names = "--copies", paramLabel = "N", description = "How many copies, from 1 (default) to 200.")
    String copies = "1";

    @Option(
            names = "--versions",
            paramLabel = "N",
            description = "The most different versions among them (default: 12).")
    String versions = String.valueOf(Worksheets.USUAL_VERSIONS);

    @Option(names = "--seed", paramLabel = "S", description = "The same word gives the same sheets (default: 1).")
    @Nullable
    String seed;

    @Option(names = "--code", paramLabel = "CODE", description = "Make the sheet with this version code again.")
    @Nullable
    String code;

    @Option(names = "--paper", paramLabel = "PAPER", description = "a4 (default) or letter.")
    String paper = "a4";

    @Option(names = "--one-sided", description = "Add no blank page to start a copy on a fresh sheet.")
    boolean isOneSided;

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
        Booklet.Style style = new Booklet.Style(title, size, !isOneSided);
        Booklet booklet = new Booklet(style, sheets(style, console), false);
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

    private List<Sheet> sheets(Booklet.Style style, Console console) {
        int count = Numbers.parse("--copies", copies, 1, Worksheets.MAX_COPIES);
        int different = Numbers.parse("--versions", versions, 1, Worksheets.MAX_COPIES);
        if (code != null && (questions != null || seed != null)) {
            throw new UserError("Do not give --questions or --seed with --code: the code fixes both.");
        }
        List<QuestionKind> kinds = Stream.ofNullable(questions)
                .flatMap(Pattern.compile(",")::splitAsStream)
                .map(word -> Usage.choice("Each of --questions", word.strip(), List.of(QuestionKind.values())))
                .toList();
        Worksheets worksheets = Worksheets.of(subjectOptions.openWithSteps(subject, console));
        if (code != null) {
            return Collections.nCopies(count, worksheets.withCode(code));
        }
        SheetChoice.Order order = new SheetChoice.Order(count, different, Objects.requireNonNullElse(seed, "1"));
        ExportFonts fonts = new ExportFonts();
        SheetChoice choice = kinds.isEmpty()
                ? SheetChoice.onTwoPages(
                        worksheets,
                        SheetChoice.usualKinds(worksheets, style, fonts),
                        order,
                        SheetChoice.fitsTwoPages(style, fonts))
                : SheetChoice.ofKinds(worksheets, kinds, order);
        choice.warnings().forEach(console::printError);
        return choice.copies();
    }
}

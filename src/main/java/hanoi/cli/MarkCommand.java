package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.export.marks.Marks;
import hanoi.export.marks.ReportFormat;
import hanoi.grading.Report;
import hanoi.subject.RunOptions;
import hanoi.submission.ClassFolder;
import hanoi.submission.Submission;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "mark",
        description = "Check a whole class's programs and lists of moves.",
        footer = "  hanoi mark submissions.zip -o marks")
final class MarkCommand implements Subcommand {

    @Parameters(paramLabel = "CLASS", description = "A folder or a zip. Each entry of it is one submission.")
    String path = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json or csv.")
    String format = "text";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Write marks.csv and a feedback page for each student into this folder.")
    @Nullable
    String folder;

    @Option(names = "--force", description = "Replace those files if they exist.")
    boolean force;

    @Mixin
    TaskOptions task = new TaskOptions();

    @Override
    public int run(Console console) throws IOException {
        ReportFormat chosen = Usage.choice("--format", format, List.of(ReportFormat.values()));
        RunOptions asked = task.runOptions();
        // Marks that an earlier run put inside the class's folder are no submission.
        List<Submission> submissions = ClassFolder.in(Path.of(path)).stream()
                .filter(submission -> folder == null
                        || !new File(path, submission.name())
                                .toURI()
                                .normalize()
                                .equals(new File(folder).toURI().normalize()))
                .toList();
        inFolder(target -> {
            if (Files.exists(target) && !Files.isDirectory(target)) {
                throw new FileSystemException(target.toString(), null, "it is a file, not a folder");
            }
            if (!force) {
                Marks.checkNoneExist(
                        Marks.pageNames(
                                submissions.stream().map(Submission::name).toList()),
                        target);
            }
        });
        List<Report> reports = CheckCommand.check(submissions, asked, console);
        inFolder(target -> Marks.save(reports, target, force));
        Writer out = new OutputStreamWriter(console.out(), UTF_8);
        chosen.write(reports, out);
        out.flush();
        return Cli.DONE;
    }

    private interface FolderWork {
        void doIn(Path folder) throws IOException;
    }

    private void inFolder(FolderWork work) {
        try {
            if (folder != null) {
                work.doIn(Path.of(folder));
            }
        } catch (IOException e) {
            throw OutputOptions.cannotWrite("into " + folder, e);
        }
    }
}

package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.draw.Theme;
import hanoi.explain.Comparison;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.GrowthChart;
import hanoi.export.picture.Picture;
import hanoi.export.picture.PictureFile;
import hanoi.export.picture.PictureFormat;
import hanoi.export.table.GrowthJson;
import hanoi.export.table.TableFormat;
import hanoi.growth.Count;
import hanoi.growth.Counter;
import hanoi.growth.Curve;
import hanoi.growth.Proposal;
import hanoi.growth.Sizes;
import hanoi.marking.MarkingTask;
import hanoi.puzzle.Puzzle;
import hanoi.subject.ProgramFiles;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "growth",
        description = "Count the calls, the depth and the lines for many sizes, and say how they grew.",
        footer = {
            "  hanoi growth example:fibonacci example:fibonacci-memoised --call \"fib(n)\" --n 1..30",
            "  hanoi growth Sort.java --call \"sort(random(n), 0, n - 1)\" --n 10,100,1000 -o sort.svg"
        })
final class GrowthCommand implements Subcommand {
    private enum Format {
        TEXT,
        CSV,
        MARKDOWN,
        HTML,
        TSV,
        JSON,
        SVG,
        PNG,
        PDF
    }

    @Parameters(
            arity = "1..*",
            paramLabel = "SUBJECT",
            description = "A Java file or folder, example:NAME, or any number for the built-in solver.")
    List<String> subjects = new ArrayList<>();

    @Option(
            names = "--n",
            paramLabel = "SIZES",
            description = "Such as 1..30 or 4,8,16 (default: sizes that are quick to count).")
    @Nullable
    String sizes;

    @Option(names = "--log", description = "Give the chart a log scale.")
    boolean isLog;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (default), csv, markdown, html, tsv, json, or svg, png or pdf for the chart.")
    @Nullable
    String format;

    @Mixin
    TaskOptions task = new TaskOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Console console) throws IOException {
        Format chosen = output.format(format, List.of(Format.values()));
        boolean isChart = chosen.compareTo(Format.JSON) > 0;
        if (isChart && output.file == null) {
            throw new UserError("A chart needs a file, such as -o growth.svg.");
        }
        Optional<Sizes> asked = Optional.ofNullable(sizes).map(typed -> Sizes.parse("--n", typed));
        List<Curve> curves = new ArrayList<>();
        for (String subject : subjects) {
            curves.add(
                    subject.matches("\\d+")
                            ? Curve.ofTheLesson(asked.orElse(Sizes.upTo(Puzzle.MOST_DISKS)))
                            : count(subject, asked, console));
        }
        if (isChart) {
            ExportFonts fonts = new ExportFonts();
            Picture chart = GrowthChart.slide(curves, isLog, Theme.LIGHT.palette(), fonts);
            output.write(console, out -> PictureFile.write(chart, PictureFormat.valueOf(chosen.name()), fonts, out));
        } else {
            output.writeText(console, out -> write(curves, chosen, out));
        }
        return Cli.DONE;
    }

    private static void write(List<Curve> curves, Format chosen, Writer out) throws IOException {
        if (chosen == Format.JSON) {
            GrowthJson.write(curves, out);
            return;
        }
        TableFormat.valueOf(chosen.name())
                .write(Curve.tableOf(curves, chosen == Format.TEXT ? Numbers::withCommas : BigInteger::toString), out);
        for (Curve curve : chosen == Format.TEXT ? curves : List.<Curve>of()) {
            out.write("\n" + curve.subject() + ": " + curve.inWords() + "\n");
        }
    }

    private Curve count(String subject, Optional<Sizes> asked, Console console) {
        if (SubjectOptions.isMissing(subject)) {
            throw new UserError("There is no such file: " + subject + ".");
        }
        Submission submission = SubjectOptions.submission(subject, console);
        RunOptions options = task.runOptions();
        Curve curve = ReadErrors.named(submission.name(), () -> {
            List<SubmittedFile> files = submission.files(options.encoding());
            if (files.stream().noneMatch(SubmittedFile::isJava)) {
                throw new UserError("It has no Java source to count.");
            }
            List<SourceFile> sources =
                    ProgramFiles.read(files, options.encoding()).mended();
            String call = options.call()
                    .map(typed -> callFor(typed, sources))
                    .orElseGet(() -> proposedCall(submission, options, console));
            Counter counter = new Counter(sources, call, options);
            List<Count> counts = new ArrayList<>();
            String remark = counter.count(asked.isPresent() ? asked.get() : Proposal.sizesFor(counter), counts::add);
            if (counts.isEmpty()) {
                throw new UserError(remark);
            }
            return new Curve(subject.startsWith(MarkingTask.EXAMPLE) ? subject : submission.name(), counts, remark);
        });
        if (!curve.remark().isEmpty()) {
            console.printError(curve.subject() + ": " + curve.remark());
        }
        return curve;
    }

    /** Among several programs, one may have another name for its method. */
    private String callFor(String typed, List<SourceFile> sources) {
        String like = subjects.size() > 1 ? Comparison.callLike(typed.strip(), sources) : "";
        return like.isEmpty() ? typed : like;
    }

    private static String proposedCall(Submission submission, RunOptions options, Console console) {
        String call = Proposal.callFor((ProgramSubject) Subject.open(submission, options))
                .orElseThrow(() -> new UserError(
                        "Hanoi sees no size in its call. Give one with n in it, as in --call \"sum(random(n), 0)\"."));
        console.printError(submission.name() + ": counting " + call + ". Give --call to count another.");
        return call;
    }
}

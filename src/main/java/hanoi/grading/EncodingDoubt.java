package hanoi.grading;

import hanoi.io.TextFile;
import hanoi.moves.text.MoveText;
import hanoi.source.SourceLine;
import hanoi.source.SourceTokens;
import hanoi.subject.Status;
import hanoi.submission.SubmittedFile;
import hanoi.text.Message;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Work in another encoding than the one that we read it in can fail through no fault of its own. */
public final class EncodingDoubt {
    /** Text that is read in the wrong encoding has many of these signs in place of its letters. */
    private static final Pattern GARBLED = Pattern.compile("[^\\p{ASCII}\\p{L}]");

    private EncodingDoubt() {}

    /** The report, with a doubt if it fails where one of these files has letters that may be misread. */
    public static Report addTo(Report report, List<SubmittedFile> files, Charset encoding) throws IOException {
        if (report.passed() || !report.isJudged()) {
            return report;
        }
        for (SubmittedFile file : files) {
            TextFile text = file.read(MoveText.MAX_MEGABYTES, encoding);
            if (text.mayBeMisread() && mayExplain(report, file, text)) {
                return report.withDoubt(Optional.of(Message.of(file.path() + " was read as " + text.charset()
                                + ". If it was saved in another encoding, it may be right: name that encoding")
                        .flag("--encoding")
                        .then(".")));
            }
        }
        return report;
    }

    private static boolean mayExplain(Report report, SubmittedFile file, TextFile text) {
        if (!file.isJava()) {
            return text.lines().anyMatch(line -> GARBLED.matcher(line).find());
        }
        SourceFile source = file.asSource(text);
        if (report.runFacts().orElseThrow().status() == Status.COMPILE_ERROR) {
            // Misread letters break only their own line, and an error before that line is the program's own.
            SourceLine first = report.suspect().orElse(null);
            return first != null
                    && first.file().name().equals(source.name())
                    && !TextFile.isAscii(new SourceLine(source, first.number()).text());
        }
        if (report.cases().isEmpty()) {
            return new SourceTokens(source).stringLiterals().stream().anyMatch(GARBLED.asPredicate());
        }
        return report.cases().stream()
                .anyMatch(each -> !each.passed() && !TextFile.isAscii(each.call() + each.expected() + each.got()));
    }
}

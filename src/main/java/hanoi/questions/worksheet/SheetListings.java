package hanoi.questions.worksheet;

import hanoi.questions.Listing;
import hanoi.questions.Scheme;
import hanoi.source.call.HiddenData;
import hanoi.source.syntax.JavaSource;
import hanoi.subject.Subject;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A subject's sources as its sheets print them, and the numbers that their lines have there. */
final class SheetListings {
    /** Longer listings would leave a page no room for its questions. */
    private static final int MAX_LINES_REPEATED = 24;

    private static final Pattern LINE = Pattern.compile("\\b([Ll]ine) (\\d+)(?![^“]*”)");

    private final Scheme scheme;
    private final List<Listing> asWritten;

    SheetListings(Subject subject, Scheme scheme) {
        this.scheme = scheme;
        asWritten = Listing.ofAll(
                subject,
                source -> Listing.withoutComments(
                        subject.run(), scheme == Scheme.TWO ? source : HiddenData.blankedIn(source)));
    }

    List<Listing> printed() {
        return scheme == Scheme.TWO
                ? asWritten
                : asWritten.stream().map(Listing::renumbered).toList();
    }

    int numberOf(SourceFile file, int line) {
        return listingOf(file)
                .filter(any -> scheme != Scheme.TWO)
                .map(listing -> listing.newNumberOf(line))
                .orElse(line);
    }

    /** The same words about a file, with the sheet's numbers for its lines. */
    String renumbered(String words, SourceFile file) {
        return LINE.matcher(words)
                .replaceAll(found -> found.group(1) + " " + numberOf(file, Integer.parseInt(found.group(2))));
    }

    private Optional<Listing> listingOf(SourceFile file) {
        return asWritten.stream()
                .filter(listing -> listing.name().equals(file.name()))
                .findFirst();
    }

    /** All the listings if they are short, and else the method that the run starts with. */
    List<Listing> reminder(ExamRun run) {
        if (scheme == Scheme.TWO) {
            return List.of();
        }
        if (asWritten.stream().mapToInt(listing -> listing.lines().size()).sum() <= MAX_LINES_REPEATED) {
            return printed();
        }
        SourceFile file = run.root().method().file();
        return run
                .declaration()
                .flatMap(method -> listingOf(file)
                        .map(listing -> listing.renumbered()
                                .part(
                                        numberOf(file, JavaSource.lineOf(method.getName())),
                                        numberOf(file, method.getEnd().orElseThrow().line))))
                .filter(part -> part.lines().size() <= MAX_LINES_REPEATED)
                .stream()
                .toList();
    }
}

package hanoi.marking;

import static java.util.stream.Collectors.joining;

import hanoi.marking.diagnosis.Diagnosis;
import hanoi.source.SourceLine;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The result of checking one submission. Moves and lines are numbered from 1.
 *
 * @param suspectLine the line of the text to look at first
 * @param seen what happened, without its cause
 * @param picture the pegs in text at the moment that the message speaks of, or empty
 * @param program what only a program has
 */
public record Report(
        String name,
        Verdict verdict,
        OptionalInt disks,
        int moves,
        OptionalInt firstBadMove,
        OptionalInt firstStrayMove,
        OptionalInt suspectLine,
        List<String> assumptions,
        String seen,
        String picture,
        Optional<Findings> program) {

    /**
     * What was found out about a program.
     *
     * @param ofMoves the verdict on its moves alone, whatever became of it afterwards
     * @param suspectFile the source that the suspect line is in
     * @param stack the live calls at the moment that the message speaks of, outermost first
     * @param input the standard input that it ran with
     * @param callToTry for a program without a main, a call that would start it
     */
    public record Findings(
            boolean compiles,
            boolean recursive,
            OptionalInt calls,
            Verdict ofMoves,
            Optional<Diagnosis> diagnosis,
            List<SourceFile> sources,
            Optional<SourceFile> suspectFile,
            List<String> stack,
            String input,
            Optional<String> callToTry) {
        /** The cause, in steps that give away more and more. */
        public List<String> hints() {
            return diagnosis
                    .map(found -> found.hints(found.line().describe(sources)))
                    .orElse(List.of());
        }
    }

    static Report unreadable(String name, String cause) {
        OptionalInt none = OptionalInt.empty();
        return new Report(name, Verdict.UNREADABLE, none, 0, none, none, none, List.of(), cause, "", Optional.empty());
    }

    /** What a student should read: what happened, and every hint. */
    public String message() {
        return Stream.concat(Stream.of(seen), hints().stream()).collect(joining(" "));
    }

    public List<String> hints() {
        return program.map(Findings::hints).orElse(List.of());
    }

    /** A program's suspect line, with its file. */
    public Optional<SourceLine> suspect() {
        return program.flatMap(Findings::suspectFile)
                .filter(file -> suspectLine.isPresent())
                .map(file -> new SourceLine(file, suspectLine.getAsInt()));
    }

    public OptionalInt calls() {
        return program.map(Findings::calls).orElse(OptionalInt.empty());
    }

    public Verdict ofMoves() {
        return program.map(Findings::ofMoves).orElse(verdict);
    }

    /** This report on some moves, as one on the program that printed them. */
    Report ofProgram(
            Verdict itsVerdict,
            String itsStory,
            Optional<SourceLine> suspect,
            List<String> itsAssumptions,
            Findings findings) {
        OptionalInt line = suspect.stream()
                .mapToInt(SourceLine::number)
                .filter(number -> number > 0)
                .findFirst();
        return new Report(
                name,
                itsVerdict,
                disks,
                moves,
                firstBadMove,
                firstStrayMove,
                line,
                Stream.concat(itsAssumptions.stream(), assumptions.stream()).toList(),
                itsStory,
                picture,
                Optional.of(findings));
    }
}

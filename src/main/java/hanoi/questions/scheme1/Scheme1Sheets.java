package hanoi.questions.scheme1;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;

import hanoi.grading.hanoi.HanoiExercise;
import hanoi.hints.Diagnosis;
import hanoi.puzzle.Run;
import hanoi.questions.Listing;
import hanoi.questions.OtherPegs;
import hanoi.questions.Question;
import hanoi.questions.QuestionKind;
import hanoi.questions.RandomChoice;
import hanoi.questions.Scheme;
import hanoi.questions.Sheet;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Subject;
import hanoi.text.UserError;
import hanoi.trace.Trace;
import hanoi.trace.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Makes a sheet again from a version code of scheme 1. Teachers keep those sheets, so nothing that they say may change. */
public final class Scheme1Sheets {
    private static final int MAX_KINDS_FOR_LONG_TABLES = 3;

    private final Subject subject;
    /**
     * The traces that the printed text alone would give, from which older codes may have been made. Empty unless the
     * moves were found from other evidence.
     */
    private final List<Trace> byTextAlone;

    public Scheme1Sheets(Subject subject) {
        this.subject = subject;
        byTextAlone = subject instanceof ProgramSubject program ? program.tracesByTextAlone() : List.of();
    }

    public Sheet withCode(String typed) {
        // A code's check has 10 bits, so one old code in 1,024 would pass for a new one.
        if (byTextAlone.stream().anyMatch(trace -> Scheme1Code.fits(typed, fingerprintOf(trace)))) {
            throw new UserError(
                    "The version code " + typed
                            + " was made when this program's moves were read in another way, so its steps no longer fit. Make a new sheet.");
        }
        Run run = Scheme.TWO.runOf(subject);
        String fingerprint = fingerprintOf(run.trace()) + (byTextAlone.isEmpty() ? "" : " by evidence");
        Scheme1Code code = Scheme1Code.parse(typed, fingerprint);
        Run asked = run.lessonPuzzle()
                .map(puzzle -> Run.solving(OtherPegs.of(puzzle, code.variant() % OtherPegs.CHOICES)))
                .orElse(run);
        Scheme1Questions generator = new Scheme1Questions(asked, diagnosisOf(subject));
        boolean longTables = code.kinds().size() <= MAX_KINDS_FOR_LONG_TABLES;
        List<Question> questions = new ArrayList<>();
        for (QuestionKind kind : new TreeSet<>(code.kinds())) {
            generator
                    .ask(kind, longTables, RandomChoice.seeded(code.variant() * 16L + kind.bit))
                    .ifPresent(questions::add);
        }
        List<Variable> hidden = code.kinds().contains(QuestionKind.VARIABLES) ? generator.variables() : List.of();
        List<Listing> listings = Listing.ofAll(subject, source -> Listing.of(run, source, hidden));
        return new Sheet(code.format(fingerprint), introduction(asked, generator), listings, List.of(), questions);
    }

    private String introduction(Run asked, Scheme1Questions generator) {
        Trace trace = asked.trace();
        String events = "prints";
        if (asked.game().isPresent()) {
            events = generator.hasPrints()
                    ? "prints the line that completes a move, prints anything else"
                    : "makes a move";
        }
        String numbering = trace.calls().signum() == 0
                ? ""
                : " Calls are numbered from 1 in the order they start, and the first has depth 1; main is call 0."
                        + " A step is one event: a call is entered, " + events + ", or returns.";
        String first = trace.calls().signum() == 0 ? "" : trace.call(ONE).written();
        if (asked.lessonPuzzle().isPresent()) {
            return "The questions are about the call " + first + ", with moves at 0." + numbering;
        }
        String input = subject instanceof ProgramSubject program ? program.input() : "";
        String typed = input.strip().lines().collect(joining(", then "));
        String start = "The questions are about "
                + trace.call(ZERO).method().file().name()
                + (typed.isEmpty() ? "" : ", run with the input " + typed + ", which the console shows as it is typed")
                + (first.isEmpty() ? "." : ". Its first recursive call is " + first + ".");
        return start + numbering;
    }

    private static String fingerprintOf(Trace trace) {
        return trace.steps() + " " + trace.moves() + " "
                + trace.call(trace.calls().min(ONE)).written();
    }

    /** The mistake that the question about a wrong line asks for, if the subject has one. */
    public static Optional<Diagnosis> diagnosisOf(Subject subject) {
        return subject instanceof ProgramSubject program ? HanoiExercise.diagnosisOf(program) : Optional.empty();
    }
}

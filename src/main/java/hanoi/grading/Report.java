package hanoi.grading;

import static java.util.stream.Collectors.joining;

import hanoi.fix.Fix;
import hanoi.hints.Hints;
import hanoi.source.SourceLine;
import hanoi.source.mend.SourceFix;
import hanoi.subject.Status;
import hanoi.text.Assumption;
import hanoi.text.Message;
import hanoi.text.Words;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What an exercise says about one submission. Moves and lines are numbered from 1.
 *
 * @param explanation what happened, without the hints
 * @param moves empty if no moves were found
 * @param program empty for a list of moves
 * @param exercise empty unless it is marked against a model solution
 * @param doubt why it gets no score although it has a verdict, such as a limit of ours that it may have met
 */
public record Report(
        String name,
        Grade grade,
        Message explanation,
        List<Assumption> assumptions,
        Optional<Moves> moves,
        Optional<Program> program,
        FilesUsed files,
        Optional<ExerciseResult> exercise,
        Optional<Message> doubt,
        Mark mark) {
    /** A report that has no moves, program, cases or mark yet. */
    public static Report of(String name, Grade grade, Message explanation, List<Assumption> assumptions) {
        return new Report(
                name,
                grade,
                explanation,
                assumptions,
                Optional.empty(),
                Optional.empty(),
                FilesUsed.NONE,
                Optional.empty(),
                Optional.empty(),
                Mark.NONE);
    }

    public Report withMoves(Optional<Moves> found) {
        return new Report(name, grade, explanation, assumptions, found, program, files, exercise, doubt, mark);
    }

    public Report with(Program ran) {
        return new Report(name, grade, explanation, assumptions, moves, Optional.of(ran), files, exercise, doubt, mark);
    }

    /** A program's report with other hints. The line of their fix becomes the suspect. */
    public Report withHints(Hints hints) {
        Program old = program.orElseThrow();
        Findings found = new Findings(
                old.findings().concerns(),
                old.findings().stack(),
                hints.fix().map(Fix::line).or(old.findings()::suspect),
                hints);
        return with(new Program(old.run(), old.sources(), found, old.traits()));
    }

    /** With the fix in its last hint, so that feedback shows it. */
    public Report showingItsFix() {
        return fix().map(fix -> withHints(findings()
                        .hints()
                        .then(fix.offered(program.orElseThrow().sources()))))
                .orElse(this);
    }

    Report with(FilesUsed used) {
        return new Report(name, grade, explanation, assumptions, moves, program, used, exercise, doubt, mark);
    }

    public Report with(Mark other) {
        return new Report(name, grade, explanation, assumptions, moves, program, files, exercise, doubt, other);
    }

    /** Adds a doubt, unless the report has one already. The caller must then score the report again. */
    public Report withDoubt(Optional<Message> reason) {
        return new Report(
                name, grade, explanation, assumptions, moves, program, files, exercise, doubt.or(() -> reason), mark);
    }

    /** The concern is for the teacher alone. */
    public Report withConcern(String concern) {
        return with(new FilesUsed(
                files.student(),
                files.marked(),
                files.passedOver(),
                Stream.concat(files.concerns().stream(), Stream.of(concern)).toList()));
    }

    public Report with(ExerciseResult result) {
        return new Report(
                name, grade, explanation, assumptions, moves, program, files, Optional.of(result), doubt, mark);
    }

    /** The report after a teacher's decisions. The caller must then score it again. */
    public Report decidedBy(Decisions decisions) {
        if (questions().isEmpty()) {
            return this;
        }
        return exercise.orElseThrow().decided().apply(decisions).with(files).withDoubt(doubt);
    }

    /** One for each method of an exercise. */
    public List<PartResult> parts() {
        return exercise.map(ExerciseResult::parts).orElse(List.of());
    }

    /** The cases of an exercise. Those of each method come together, the smallest first. */
    public List<CaseResult> cases() {
        return parts().stream().flatMap(part -> part.cases().stream()).toList();
    }

    /** The differences from the model that are for the teacher to decide, whether they are decided or not. */
    public List<OpenQuestion> questions() {
        return exercise.map(result -> result.forTeacher().questions()).orElse(List.of());
    }

    /**
     * The moves that were found, and what happened when they were played.
     *
     * @param strayLine the line of text that has the first move off the shortest route
     * @param picture the pegs where the moves went wrong, drawn in text; empty if they did not
     */
    public record Moves(
            int disks,
            int count,
            OptionalInt firstBad,
            OptionalInt firstStray,
            OptionalInt strayLine,
            String picture) {}

    /** The part of a report that only a program has. */
    public record Program(RunFacts run, List<SourceFile> sources, Findings findings, Set<Trait> traits) {}

    /** What is special about a program, or about how it was run. */
    public enum Trait {
        /** It is a factorial or a sort, say, that no exercise was given for. */
        NO_EXERCISE,
        /** Its moves are written out, or ignore its input. */
        FIXED_OUTPUT,
        /** It asks for the number of disks, and we chose the answer. */
        DISKS_CHOSEN_BY_US
    }

    /** Empty for a list of moves. */
    public Optional<RunFacts> runFacts() {
        return program.map(Program::run);
    }

    public Findings findings() {
        return program.map(Program::findings).orElse(Findings.NONE);
    }

    public boolean has(Trait trait) {
        return program.isPresent() && program.get().traits().contains(trait);
    }

    /** Whether we know enough to give it a score. */
    public boolean isJudged() {
        return doubt.isEmpty()
                && (brokeOff() || grade != Grade.UNREADABLE)
                && parts().stream().allMatch(part -> part.earned().isJudged());
    }

    public static Report unreadable(String name, Message cause) {
        return of(name, Grade.UNREADABLE, cause, List.of());
    }

    /** Whether it is a program that failed before its end. Then its status is the verdict, not its grade. */
    public boolean brokeOff() {
        return program.isPresent()
                && !Set.of(Status.FINISHED, Status.NOT_STARTED)
                        .contains(program.get().run().status());
    }

    public boolean passed() {
        return grade.isPass() && !brokeOff();
    }

    /** The one word that scripts read. Only here are the status and the grade joined. */
    public String verdict() {
        return Words.of(brokeOff() ? program.orElseThrow().run().status() : grade);
    }

    /** The verdict for a person to read. A program that is not about Hanoi is only told how it ended. */
    public String shownVerdict() {
        return has(Trait.NO_EXERCISE) ? Words.of(program.orElseThrow().run().status()) : verdict();
    }

    /** How the run ended, as a word. Empty for a list, and for a program that has no way to be started. */
    public Optional<String> status() {
        return runFacts()
                .map(RunFacts::status)
                .filter(status -> status != Status.NOT_STARTED)
                .map(Words::of);
    }

    /** What happened, without the hints and without flags. */
    public String summary() {
        return explanation.text();
    }

    /** What happened and every hint, as the console and the files of marks have it. */
    public String message() {
        return Stream.concat(Stream.of(explanation.withFlags()), hints().stream())
                .collect(joining(" "));
    }

    /** Each hint gives away more than the one before. */
    public List<String> hints() {
        return findings().hints().inOrder();
    }

    /** A change that was run, and mended it. Feedback must not show it, unless the teacher has asked for that. */
    public Optional<Fix> fix() {
        return findings().hints().fix();
    }

    /** Sentences on why a teacher should look. Empty for plain work. */
    public List<String> concerns() {
        return concerns(Message::text);
    }

    /** The same, as the console and the files of marks have them. */
    public List<String> concernsWithFlags() {
        return concerns(Message::withFlags);
    }

    /** The same without the open questions, for a view that asks those by itself. */
    public List<String> concernsBesideQuestions() {
        return otherConcerns(Message::text);
    }

    private List<String> concerns(Function<Message, String> form) {
        Stream<Message> toDecide = exercise.stream().flatMap(result -> result.forTeacher().toDecide().stream());
        return Stream.concat(toDecide.map(form), otherConcerns(form).stream()).toList();
    }

    private List<String> otherConcerns(Function<Message, String> form) {
        List<String> all = new ArrayList<>();
        doubt.map(form).ifPresent(all::add);
        exercise.ifPresent(result -> all.addAll(result.forTeacher().concerns()));
        all.addAll(files.concerns());
        all.addAll(findings().concerns());
        return all;
    }

    /** What had to be mended before the program could be compiled. */
    public List<SourceFix> repairs() {
        return assumptions.stream()
                .filter(SourceFix.class::isInstance)
                .map(SourceFix.class::cast)
                .filter(SourceFix::isOfAMistake)
                .toList();
    }

    public List<String> assumed() {
        return assumptions.stream().map(Assumption::sentence).toList();
    }

    /** The smallest case that failed, of those that feedback may show. */
    public Optional<CaseResult> firstFailure() {
        return cases().stream()
                .filter(each -> each.state() == CaseResult.State.FAILED && !each.hidden())
                .findFirst();
    }

    /** Whether a teacher has to look before the score can be trusted. */
    public boolean needsALook() {
        return mark.score().isEmpty() || !concerns().isEmpty();
    }

    public Optional<SourceLine> suspect() {
        return findings().suspect();
    }

    /** A line of a program's source, or of a list's text. */
    public OptionalInt suspectLine() {
        if (program.isEmpty()) {
            return ofMoves(Moves::strayLine);
        }
        return suspect().stream().mapToInt(SourceLine::number).findFirst();
    }

    public OptionalInt disks() {
        return ofMoves(found -> OptionalInt.of(found.disks()));
    }

    public int moveCount() {
        return moves.map(Moves::count).orElse(0);
    }

    public OptionalInt firstBadMove() {
        return ofMoves(Moves::firstBad);
    }

    public OptionalInt firstStrayMove() {
        return ofMoves(Moves::firstStray);
    }

    public OptionalInt calls() {
        return runFacts().map(RunFacts::calls).orElse(OptionalInt.empty());
    }

    private OptionalInt ofMoves(Function<Moves, OptionalInt> part) {
        return moves.map(part).orElse(OptionalInt.empty());
    }
}

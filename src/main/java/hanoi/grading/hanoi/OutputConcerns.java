package hanoi.grading.hanoi;

import static java.util.stream.Collectors.joining;

import hanoi.moves.MoveAssumption;
import hanoi.moves.recorded.RecordedMoves;
import hanoi.moves.recorded.RecordedRun;
import hanoi.moves.text.MoveWords;
import hanoi.recorder.Recording;
import hanoi.source.SourceTokens;
import hanoi.subject.ProgramSubject;
import hanoi.text.Numbers;
import hanoi.trace.SourceFile;
import hanoi.values.ValueText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reasons for a teacher to look at a program whose moves are right. */
final class OutputConcerns {
    private static final int MIN_MOVES = 3;
    private static final int MAX_FIXED_MOVES = 1000;
    private static final int LINES_SEARCHED = 20;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}(?:[,.' ]\\d{3})+(?!\\d)|\\d+(?:\\.\\d+)?");
    private static final Pattern OTHER_TOTALS =
            Pattern.compile("(?i)\\b(calls?|time|ms|\\w*seconds?|years?|formula|rules?)\\b|\\^|[?]");

    private final ProgramSubject subject;
    private final RecordedRun recorded;
    private final Recording recording;
    private final RecordedMoves moves;
    final boolean isFixed;

    OutputConcerns(ProgramSubject subject) {
        this.subject = subject;
        recorded = subject.recorded().orElseThrow();
        recording = recorded.recording();
        moves = recorded.moves().orElseThrow();
        isFixed = hasFixedOutput();
    }

    List<String> all() {
        Optional<String> fixed = Optional.of(
                        "Its output is fixed: each move is written out in the source, and is not worked out.")
                .filter(any -> isFixed);
        return Stream.of(fixed, idleRecursion(), wrongTotal())
                .flatMap(Optional::stream)
                .toList();
    }

    /** A loop may print the same few strings again and again, so each has to be written as often as it is printed. */
    private boolean hasFixedOutput() {
        if (moves.silent().isPresent() || moves.count() < MIN_MOVES || moves.count() > MAX_FIXED_MOVES) {
            return false;
        }
        List<Integer> all = IntStream.range(0, moves.count()).boxed().toList();
        boolean hasALineForEach = moves.count() > MIN_MOVES
                && all.stream()
                                .map(move -> moves.lineOf(move, recording))
                                .distinct()
                                .count()
                        == moves.count();
        Map<String, Long> printed = all.stream()
                .map(moves::pieceOf)
                .distinct()
                .collect(Collectors.groupingBy(piece -> recording.piece(piece).strip(), Collectors.counting()));
        // Most programs fail this on their whole text, which spares reading their tokens.
        boolean isWrittenOut = areAllIn(
                        printed,
                        subject.sources().stream().map(SourceFile::text).collect(joining()))
                && areAllIn(
                        printed,
                        subject.sources().stream()
                                .flatMap(source -> new SourceTokens(source).stringLiterals().stream())
                                .collect(joining()));
        return hasALineForEach || isWrittenOut;
    }

    private static boolean areAllIn(Map<String, Long> lines, String text) {
        return lines.entrySet().stream()
                .allMatch(line -> Pattern.compile(Pattern.quote(line.getKey()))
                                .matcher(text)
                                .results()
                                .count()
                        >= line.getValue());
    }

    /** A solver that collects its moves for main to print makes a call for each of them. */
    private Optional<String> idleRecursion() {
        if (recording.calls() == 0 || recorded.callsItsSolver() || moves.count() < MIN_MOVES) {
            return Optional.empty();
        }
        String method =
                "Its recursive method, " + recording.methodOf(1).method().name() + ", ";
        if (recorded.run().trace().greatestDepth() >= moves.count() && moves.count() > MIN_MOVES) {
            return Optional.of(
                    method
                            + "only goes through the moves one by one, as a loop would. It does not work them out from smaller towers.");
        }
        boolean isIdle = recording.calls() < moves.count() / 2 + 2
                && moves.source() != RecordedMoves.Source.RESULT
                && IntStream.range(0, moves.count()).allMatch(move -> moves.callOf(move, recording) == 0);
        return isIdle ? Optional.of(method + "makes none of the moves.") : Optional.empty();
    }

    /** Only where no line gives the right total, and the program solves only this one tower. */
    private Optional<String> wrongTotal() {
        boolean hasOtherTowers = moves.list().assumptions().stream()
                        .anyMatch(MoveAssumption.PartOfOutput.class::isInstance)
                || (recorded.callsItsSolver() && recorded.solver().orElseThrow().outermostCalls().length > 1);
        int afterMoves = moves.silent().isPresent() ? 0 : moves.pieceOf(moves.count() - 1) + 1;
        int beforeMoves = moves.silent().isPresent() ? 0 : Math.min(LINES_SEARCHED, moves.pieceOf(0));
        IntStream around = IntStream.concat(
                IntStream.range(0, beforeMoves),
                IntStream.range(Math.max(afterMoves, recording.pieces() - LINES_SEARCHED), recording.pieces()));
        List<String> totals = around.filter(
                        piece -> recording.callOfPiece(piece) == 0 && !recording.isInputOrError(piece))
                .mapToObj(recording::piece)
                .filter(this::givesATotal)
                .toList();
        if (hasOtherTowers
                || totals.isEmpty()
                || totals.stream().anyMatch(line -> numbersIn(line).contains(String.valueOf(moves.count())))) {
            return Optional.empty();
        }
        return Optional.of("It makes " + Numbers.plural(moves.count(), "move") + ", but prints \""
                + ValueText.shortened(totals.get(totals.size() - 1).strip(), 80) + "\".");
    }

    /** Such as "Total moves: 8", or "3 disks take 8 moves". Not "Move 8:", nor "Moves for 3 disks:". */
    private boolean givesATotal(String line) {
        List<String> numbers = new ArrayList<>(numbersIn(line));
        MoveWords words = new MoveWords(line);
        if (words.speaksOfDisks() || line.matches("(?i).*\\bn ?=.*")) {
            numbers.remove(String.valueOf(moves.list().disks()));
        }
        return numbers.size() == 1
                && words.countsMoves()
                && !OTHER_TOTALS.matcher(line).find()
                && !line.matches("(?i).*\\[.*|\\W*(\\d+[.)]|(after )?(move|step)\\W*\\d).*")
                && isPrintedOnce(line);
    }

    /** A line that comes again with another number counts the moves as they are made. */
    private boolean isPrintedOnce(String line) {
        String wording = NUMBER.matcher(line).replaceAll("");
        return IntStream.range(0, Math.min(recording.pieces(), MAX_FIXED_MOVES))
                .mapToObj(recording::piece)
                .noneMatch(other -> !other.equals(line)
                        && NUMBER.matcher(other).replaceAll("").equals(wording));
    }

    private static List<String> numbersIn(String line) {
        return NUMBER.matcher(line)
                .results()
                .map(number -> number.group().replaceFirst("\\.0+$", "").replaceAll("\\D", ""))
                .toList();
    }
}

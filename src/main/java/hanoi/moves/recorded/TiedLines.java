package hanoi.moves.recorded;

import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.moves.text.MoveListReader;
import hanoi.moves.text.MoveText;
import hanoi.moves.text.MoveWords;
import hanoi.moves.text.RawMoves;
import hanoi.source.SourceLine;
import hanoi.text.UserError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the moves among the lines that a solver prints, by the arguments of the calls that print them. A word that
 * changes with a peg argument is a peg's label, whatever it is. The move is what a call prints between its two calls,
 * so what it prints before and after them is only a comment.
 */
final class TiedLines {
    private static final int MAX_WORDINGS_TRIED = 3;
    private static final String SLOT = "_";

    /** The lines that differ only in their numbers and labels, and the columns that name pegs. */
    private record Wording(List<String> words, List<PrintedLine> lines, List<Integer> pegColumns) {
        SourceLine place() {
            return lines.get(0).place();
        }
    }

    private final SolverMethod solver;
    private final PuzzleConstraints constraints;
    private final int disks;
    private final List<PrintedLine> lines;
    private final List<String> labels;

    private TiedLines(SolverMethod solver, List<PrintedLine> lines, PuzzleConstraints constraints, int disks) {
        this.solver = solver;
        this.lines = lines;
        this.constraints = constraints;
        this.disks = disks;
        labels = findLabels();
    }

    /** A reading that finishes the tower, or else the likeliest. */
    static Optional<MoveList> read(SolverMethod solver, IntPredicate pieces, PuzzleConstraints constraints, int disks) {
        MoveList likeliest = null;
        for (boolean joinsLines : List.of(false, true)) {
            List<PrintedLine> lines = PrintedLine.allOf(solver, pieces, joinsLines);
            List<MoveList> readings = new TiedLines(solver, lines, constraints, disks).readings();
            Optional<MoveList> finished = readings.stream()
                    .filter(list -> list.finishedOn().isPresent())
                    .findFirst()
                    .or(() ->
                            readings.isEmpty() ? ShortMoves.read(solver, lines, constraints, disks) : Optional.empty());
            if (finished.isPresent()) {
                return finished;
            }
            if (!readings.isEmpty()) {
                likeliest = readings.get(0);
                break;
            }
        }
        return Optional.ofNullable(likeliest);
    }

    /** The words that stand for pegs: the arguments themselves if they are printed, or else what changes with them. */
    private List<String> findLabels() {
        Set<String> changing = new TreeSet<>();
        Set<String> literal = new TreeSet<>();
        for (List<PrintedLine> alike :
                groupBy(line -> List.of(line.place(), line.tokens().size()))) {
            for (int column = 0; column < alike.get(0).tokens().size(); column++) {
                int at = column;
                List<String> tokens = alike.stream().map(line -> line.token(at)).toList();
                if (Set.copyOf(tokens).size() > 1 && !solver.goesWithCount(alike, at) && followsAPeg(alike, at)) {
                    changing.addAll(tokens);
                }
                if (solver.pegParameters().stream()
                        .anyMatch(peg -> alike.stream()
                                .allMatch(line -> line.token(at).equals(solver.argument(line.call(), peg))))) {
                    literal.addAll(tokens);
                }
            }
        }
        Set<String> found = changing.size() == 3 || literal.size() < 2 ? changing : literal;
        if (found.size() > 3) {
            return List.of();
        }
        return found.stream()
                .sorted(Comparator.comparing((String label) -> label.matches("\\d+") ? label.length() : 0))
                .toList();
    }

    private boolean followsAPeg(List<PrintedLine> alike, int column) {
        return solver.pegParameters().stream()
                .anyMatch(peg ->
                        OneToOne.holds(alike, line -> line.token(column), line -> solver.identity(line.call(), peg)));
    }

    private List<MoveList> readings() {
        List<Wording> wordings = new ArrayList<>();
        for (List<PrintedLine> alike : groupBy(this::wordsOf)) {
            List<Integer> pegColumns = pegColumnsOf(alike);
            if (pegColumns.size() == 2 || pegColumns.size() == 3) {
                wordings.add(new Wording(wordsOf(alike.get(0)), alike, pegColumns));
            }
        }
        List<Wording> ofOneDisk = wordings.stream()
                .filter(wording -> wording.lines().stream()
                        .allMatch(line -> solver.countOf(line.call()) == 1 && line.callsMade() == 0))
                .toList();
        List<Wording> between = wordings.stream()
                .filter(wording -> wording.lines().stream().anyMatch(line -> line.callsMade() == 1))
                .sorted(Comparator.comparingInt(wording -> wording.pegColumns().size()))
                .toList();
        List<List<Wording>> choices = new ArrayList<>();
        for (Wording main : between.subList(0, Math.min(between.size(), MAX_WORDINGS_TRIED))) {
            // If a base case prints nearly the same words as a move, count that line as a move, even if it is one too
            // many.
            List<Wording> sure = wordings.stream()
                    .filter(other ->
                            other.place().equals(main.place()) || (ofOneDisk.contains(other) && isAlike(other, main)))
                    .toList();
            List<Wording> doubtful = ofOneDisk.stream()
                    .filter(other -> !sure.contains(other))
                    .limit(MAX_WORDINGS_TRIED)
                    .toList();
            doubtful.forEach(other ->
                    choices.add(Stream.concat(sure.stream(), Stream.of(other)).toList()));
            choices.add(
                    ofOneDisk.stream().anyMatch(sure::contains) ? choices.size() - doubtful.size() : choices.size(),
                    sure);
        }
        if (between.isEmpty() && (disks == 1 || solver.callsMadeBy(solver.firstCall(), Integer.MAX_VALUE) == 3)) {
            ofOneDisk.stream().limit(MAX_WORDINGS_TRIED).forEach(only -> choices.add(List.of(only)));
        }
        return choices.stream().flatMap(choice -> listOf(choice).stream()).toList();
    }

    private List<Integer> pegColumnsOf(List<PrintedLine> alike) {
        List<Integer> columns = new ArrayList<>();
        for (int column = 0; column < alike.get(0).tokens().size(); column++) {
            int at = column;
            boolean isLabel = alike.stream().allMatch(line -> labels.contains(line.token(at)));
            boolean varies = alike.stream()
                    .anyMatch(line -> !line.token(at).equals(alike.get(0).token(at)));
            if (isLabel
                    && !isAfterDiskWord(alike.get(0), at)
                    && followsAPeg(alike, at)
                    && !(varies && solver.goesWithCount(alike, at))) {
                columns.add(at);
            }
        }
        return columns;
    }

    /** Empty if the lines name their disks and those are not the calls' own, or if a move is not understood. */
    private Optional<MoveList> listOf(List<Wording> choice) {
        IdentityHashMap<PrintedLine, int[]> ends = new IdentityHashMap<>();
        IdentityHashMap<PrintedLine, String> diskLabels = new IdentityHashMap<>();
        for (Wording wording : choice) {
            int[] columns = sourceAndTarget(wording);
            PrintedLine first = wording.lines().get(0);
            OptionalInt disk = IntStream.range(0, first.tokens().size())
                    .filter(column -> isAfterDiskWord(first, column))
                    .findFirst();
            for (PrintedLine line : wording.lines()) {
                ends.put(line, columns);
                disk.ifPresent(column -> diskLabels.put(line, line.token(column)));
            }
        }
        if (!OneToOne.holds(diskLabels.keySet(), diskLabels::get, line -> solver.countOf(line.call()))) {
            return Optional.empty();
        }
        if (lines.stream()
                .anyMatch(line ->
                        !ends.containsKey(line) && choice.stream().anyMatch(wording -> hasAnotherPeg(line, wording)))) {
            return Optional.empty();
        }
        RawMoves raw = new RawMoves(
                Stream.concat(labels.stream(), Stream.of("")).limit(3).toList(), TextOrigin.OUTPUT);
        for (PrintedLine line : lines) {
            int[] columns = ends.get(line);
            if (columns != null) {
                int count = solver.countOf(line.call());
                int label = count < 1 ? RawMoves.MAX_LABEL : Math.min(count, RawMoves.MAX_LABEL);
                int disk = diskLabels.containsKey(line) ? label : RawMoves.UNNAMED;
                raw.add(
                        labels.indexOf(line.token(columns[0])),
                        labels.indexOf(line.token(columns[1])),
                        disk,
                        line.piece() + 1);
            }
        }
        return Optional.of(raw.resolve(constraints, disks));
    }

    /** The reader of lists knows the words for "from" and "to". It is shown one line, with letters for its labels. */
    private static int[] sourceAndTarget(Wording wording) {
        PrintedLine line = wording.lines().get(0);
        List<Integer> columns = wording.pegColumns();
        StringBuilder text = new StringBuilder(line.text());
        for (int i = columns.size() - 1; i >= 0; i--) {
            MatchResult token = line.tokens().get(columns.get(i));
            text.replace(token.start(), token.end(), " " + "XYZ".charAt(i) + " ");
        }
        try {
            MoveList list =
                    MoveListReader.read(MoveText.of(text.toString(), TextOrigin.OUTPUT), PuzzleConstraints.NONE);
            int from = "XYZ".indexOf(list.names().of(list.moves().get(0).from()));
            int to = "XYZ".indexOf(list.names().of(list.moves().get(0).to()));
            if (Math.min(from, to) >= 0 && Math.max(from, to) < columns.size()) {
                return new int[] {columns.get(from), columns.get(to)};
            }
        } catch (UserError noWordsThatItKnows) {
            // The words give no direction, so the first peg is taken as the source.
        }
        return new int[] {columns.get(0), columns.get(1)};
    }

    private static boolean isAfterDiskWord(PrintedLine line, int column) {
        return line.token(column).matches("\\d+")
                && new MoveWords(line.text()
                                .substring(0, line.tokens().get(column).start()))
                        .leadsToADisk();
    }

    /** Whether a line has this wording, but something else where a peg should be. */
    private boolean hasAnotherPeg(PrintedLine line, Wording wording) {
        List<String> words = wordsOf(line);
        return words.size() == wording.words().size()
                && IntStream.range(0, words.size())
                        .allMatch(column -> wording.pegColumns().contains(column)
                                || words.get(column).equals(wording.words().get(column)));
    }

    private static boolean isAlike(Wording one, Wording other) {
        List<String> words =
                one.words().stream().filter(word -> !word.equals(SLOT)).toList();
        return 3 * words.stream().filter(other.words()::contains).count() >= 2L * words.size();
    }

    private List<String> wordsOf(PrintedLine line) {
        return line.tokens().stream()
                .map(MatchResult::group)
                .map(token -> labels.contains(token) || Character.isDigit(token.charAt(0))
                        ? SLOT
                        : token.toLowerCase(Locale.ROOT))
                .toList();
    }

    private Collection<List<PrintedLine>> groupBy(Function<PrintedLine, List<?>> key) {
        return lines.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}

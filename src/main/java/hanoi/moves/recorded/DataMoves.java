package hanoi.moves.recorded;

import hanoi.moves.MoveAssumption;
import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.moves.text.RawMoves;
import hanoi.recorder.DataWrites;
import hanoi.recorder.Recording;
import hanoi.recorder.SilentMoves;
import hanoi.text.Assumption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a tower in what a program writes to its own data. It tries each reading on the first writes, and follows the best. */
record DataMoves(Recording recording, Optional<SolverMethod> solver, PuzzleConstraints constraints) {
    static final int WRITES_SAMPLED = 3000;

    /** This many legal moves in a row cannot be chance. */
    static final int CONVINCING_MOVES = 7;

    private static final String UNNAMED =
            " Its pegs are called A, B and C here, in the order it makes them, so any of them will do as the target.";
    private static final int MAX_ARRAYS_TRIED = 5;
    private static final int MAX_MOVES_TIED = 100;

    /** @param isConvincing false if it shows a tower only to someone who knows that the program has one */
    record Found(RecordedMoves moves, boolean isConvincing, boolean takesMovesBack) {}

    Optional<Found> find() {
        DataWrites writes = recording.writes();
        int sampled = Math.min(writes.count(), WRITES_SAMPLED);
        if (writes.lacksWrites() && recording.ending().isComplete()) {
            return Optional.empty();
        }
        IntFunction<Optional<DataTower>> best = null;
        int bestScore = -1;
        for (IntFunction<Optional<DataTower>> reading : readings(sampled)) {
            int score = reading.apply(sampled)
                    .filter(tower -> tower.isOfPiles() || isConvincing(tower))
                    .map(this::scoreOf)
                    .orElse(-1);
            if (score > bestScore) {
                best = reading;
                bestScore = score;
            }
        }
        return best == null
                ? Optional.empty()
                : best.apply(writes.count())
                        .map(tower -> new Found(movesOf(tower), isConvincing(tower), takesMovesBack(tower.places())));
    }

    /** Each reading is a function of how many writes it may read. */
    private List<IntFunction<Optional<DataTower>>> readings(int sampled) {
        DataWrites writes = recording.writes();
        int[] uses = new int[writes.holders()];
        IntStream.range(0, sampled).forEach(write -> uses[writes.holderOf(write)]++);
        Map<String, List<Integer>> byKind = IntStream.range(0, uses.length)
                .boxed()
                .sorted(Comparator.comparingInt(holder -> -uses[holder]))
                .collect(Collectors.groupingBy(writes::kindOf, LinkedHashMap::new, Collectors.toList()));
        int disks = solver.filter(SolverMethod::movesATower)
                .map(SolverMethod::disks)
                .orElse(0);
        List<IntFunction<Optional<DataTower>>> readings = new ArrayList<>();
        for (List<Integer> alike : byKind.values()) {
            Piles.among(alike, writes).forEach(piles -> readings.add(piles::read));
            for (int array : alike.subList(0, Math.min(alike.size(), MAX_ARRAYS_TRIED))) {
                if (writes.lengthOf(array) > 0) {
                    readings.add(count -> PegPerDiskArray.read(writes, array, count, true, disks));
                    readings.add(count -> PegPerDiskArray.read(writes, array, count, false, disks));
                }
            }
        }
        return readings;
    }

    /** Leaving out a peg or a write hides moves, so the reading with the most moves is taken. */
    private int scoreOf(DataTower tower) {
        return 4 * tower.legalMoves()
                + (tower.finishes() ? 2 : 0)
                + (tower.isOfPiles() ? 1 : 0)
                + (followsTheCalls(tower) ? 2 * tower.places().moves() : 0);
    }

    private boolean isConvincing(DataTower tower) {
        int disks = tower.bySize().size();
        boolean isLong =
                tower.legalMoves() >= CONVINCING_MOVES && disks > 2 && (tower.finishes() || movesSeveralDisks(tower));
        return isLong
                || (tower.finishes()
                        && disks > 1
                        && tower.isOfPiles()
                        && recording
                                .writes()
                                .isCollection(recording
                                        .writes()
                                        .holderOf(tower.places().write.get(0)))
                        && tower.legalMoves() == tower.places().moves())
                || followsTheCalls(tower);
    }

    /** Whether a disk goes straight back inside one call of a recursion, with nothing printed in between. */
    private boolean takesMovesBack(DiskPlaces places) {
        return IntStream.range(1, places.moves())
                .anyMatch(move -> places.disk.get(move) == places.disk.get(move - 1)
                        && places.to.get(move) == places.from.get(move - 1)
                        && recording.writes().callOf(places.write.get(move)) > 0
                        && !recording.writes().hasEventBetween(places.write.get(move - 1), places.write.get(move)));
    }

    private static boolean movesSeveralDisks(DataTower tower) {
        return IntStream.range(0, CONVINCING_MOVES)
                        .map(tower.places().disk::get)
                        .distinct()
                        .count()
                > 2;
    }

    /** Whether the solver's calls make the moves, one at a time, each onto the peg that one of its arguments stands for. */
    private boolean followsTheCalls(DataTower tower) {
        SolverMethod method = solver.filter(SolverMethod::movesATower).orElse(null);
        if (method == null
                || Math.abs(method.disks() - tower.bySize().size())
                        > (tower.places().moves() > 2 ? 1 : 0)) {
            return false;
        }
        DataWrites writes = recording.writes();
        DiskPlaces places = tower.places();
        List<Integer> moves = IntStream.range(0, Math.min(places.moves(), MAX_MOVES_TIED))
                .boxed()
                .toList();
        IntUnaryOperator callOf = move -> method.callAround(writes.callOf(places.write.get(move)));
        if (moves.stream()
                .anyMatch(move -> callOf.applyAsInt(move) == 0
                        || (move > 0 && !writes.hasEventBetween(places.write.get(move - 1), places.write.get(move))))) {
            return false;
        }
        return method.pegParameters().stream()
                .anyMatch(peg ->
                        OneToOne.holds(moves, places.to::get, move -> method.identity(callOf.applyAsInt(move), peg)));
    }

    private RecordedMoves movesOf(DataTower tower) {
        DiskPlaces places = tower.places();
        boolean hasNames = !tower.names().isEmpty();
        List<String> names = hasNames
                ? Stream.concat(tower.names().stream(), Stream.of("")).limit(3).toList()
                : List.of("A", "B", "C");
        RawMoves raw = new RawMoves(names, TextOrigin.OUTPUT);
        SilentMoves silent = new SilentMoves(recording);
        int moves = isOneOfSeveral(tower) ? places.movesToFinish() : places.moves();
        for (int move = 0; move < moves; move++) {
            raw.add(
                    places.from.get(move),
                    places.to.get(move),
                    tower.bySize().indexOf(places.disk.get(move)) + 1,
                    move + 1);
            silent.addAtWrite(places.write.get(move));
        }
        // Where the data names no pegs, or other pegs, we cannot tell which of them the task means.
        Optional<String> target =
                constraints.to().filter(name -> tower.names().stream().anyMatch(name::equalsIgnoreCase));
        MoveList list = raw.resolve(
                new PuzzleConstraints(constraints.disks(), Optional.empty(), target),
                tower.bySize().size());
        List<Assumption> assumptions = new ArrayList<>();
        assumptions.add(Assumption.of("The moves are read from the program's own data." + (hasNames ? "" : UNNAMED)));
        if (constraints.disks().isEmpty()) {
            assumptions.add(
                    new MoveAssumption.DiskCount(list.disks(), MoveAssumption.Evidence.DATA, TextOrigin.OUTPUT, 0));
        }
        return new RecordedMoves(
                list.withAssumptions(assumptions),
                RecordedMoves.Source.DATA,
                Optional.empty(),
                Optional.of(silent),
                List.of());
    }

    /** Whether the tower is finished, and what follows is the work of another call, or puts the disks back. */
    private boolean isOneOfSeveral(DataTower tower) {
        DiskPlaces places = tower.places();
        int last = places.movesToFinish() - 1;
        if (!tower.finishes() || last + 1 == places.moves()) {
            return false;
        }
        DataWrites writes = recording.writes();
        int call = writes.callOf(places.write.get(last));
        int next = writes.callOf(places.write.get(last + 1));
        if (call == 0 || solver.isEmpty()) {
            return tower.legalMoves() == last + 1 && places.moves() > 2 * last;
        }
        return solver.get().outermostAround(call) != solver.get().outermostAround(next);
    }
}

package hanoi.moves.recorded;

import static java.util.stream.Collectors.joining;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the parameters of a recursive method that behave as pegs do. Their names play no part. */
final class PegParameters {
    private PegParameters() {}

    /** Empty if the method has no count, or no two or three parameters that share at most three values. */
    static List<Integer> of(SolverMethod solver) {
        if (solver.countIndex < 0) {
            return List.of();
        }
        return solver.pegGroups().stream()
                .filter(group -> behaveAsPegs(group, solver))
                .findFirst()
                .orElse(List.of());
    }

    private static boolean behaveAsPegs(List<Integer> group, SolverMethod solver) {
        Set<String> values = new HashSet<>();
        boolean changePlaces = false;
        for (int call : solver.calls) {
            List<String> own = pegsOf(call, group, solver);
            values.addAll(own);
            int caller = solver.callAround(solver.recording.callerOf(call));
            List<String> callers = caller == 0 ? own : pegsOf(caller, group, solver);
            changePlaces |= IntStream.range(0, own.size())
                    .anyMatch(i -> !own.get(i).equals(callers.get(i)) && callers.contains(own.get(i)));
        }
        List<String> first = pegsOf(solver.firstCall(), group, solver);
        boolean startApart = Set.copyOf(first).size() == first.size();
        boolean areNumbers = first.stream().allMatch(value -> value.matches("-?\\d+"));
        if (values.size() > 3
                || (areNumbers && !startApart && first.size() < 3)
                || Set.copyOf(first).size() < 2) {
            return false;
        }
        if (areNumbers && first.size() == 2 && !countsThePegs(values, solver)) {
            return false;
        }
        if (changePlaces) {
            return (values.size() == 3 && (startApart || !areNumbers)) || (first.size() == 3 && !areNumbers);
        }
        // The pegs stay in their places if the first call is the only one, or if the program is wrong.
        boolean areUsual = Set.of("012", "123").contains(first.stream().sorted().collect(joining()))
                || first.stream().allMatch(value -> value.matches("\\p{L}"));
        boolean isAlone = solver.callsMadeBy(solver.firstCall(), Integer.MAX_VALUE) == 0;
        return first.size() == 3 && startApart && (areUsual || (isAlone && !areNumbers)) && (isAlone || !areNumbers);
    }

    /** A solver with two peg parameters finds the third as 6 - from - to, so its pegs are consecutive numbers.
     * // The bounds of a search may be too, but a search also has a key that never changes. */
    private static boolean countsThePegs(Set<String> values, SolverMethod solver) {
        DoubleSummaryStatistics numbers = values.stream()
                .filter(value -> value.matches("-?\\d+"))
                .mapToDouble(Double::parseDouble)
                .summaryStatistics();
        return numbers.getMax() - numbers.getMin() <= 2
                && solver.calls.stream().map(solver::countOf).distinct().count() > 1;
    }

    private static List<String> pegsOf(int call, List<Integer> group, SolverMethod solver) {
        return group.stream().map(parameter -> solver.identity(call, parameter)).toList();
    }
}

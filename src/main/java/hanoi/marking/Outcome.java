package hanoi.marking;

import hanoi.puzzle.Run;
import hanoi.recorder.Recording;
import hanoi.source.SourceLine;
import hanoi.trace.Variable;
import java.util.List;
import java.util.Optional;

/** What became of a program: its run, and the report on it. */
record Outcome(Run run, Report report) {
    /** For a program that could not be run. Its source stands at the line that the report blames. */
    static Outcome notRun(Report report, List<Variable> variables) {
        SourceLine place = new SourceLine(
                report.program().flatMap(Report.Findings::suspectFile).orElseThrow(),
                report.suspectLine().orElse(0));
        return new Outcome(new Run(Recording.emptyTrace(place, variables), Optional.empty()), report);
    }

    boolean waitsAtItsStart() {
        return report.verdict() == Verdict.NEEDS_INPUT && run.trace().steps().signum() == 0;
    }
}

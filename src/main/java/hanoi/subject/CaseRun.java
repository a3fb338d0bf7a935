package hanoi.subject;

import hanoi.drawing.FinalPicture;
import hanoi.recorder.Ending;
import hanoi.recorder.Recording;
import hanoi.recorder.child.protocol.CaseReply;
import hanoi.recorder.child.protocol.Effort;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.util.Lazy;
import hanoi.values.TreeCodec;
import hanoi.values.ValueTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One case's run.
 *
 * @param innerCalls the arguments of the marked method's first calls, if they were asked for
 */
public record CaseRun(CaseOutcome outcome, Effort effort, List<List<ValueTree>> innerCalls) {
    static CaseRun of(CaseReply reply, CaseProgram program, RunOptions options) {
        List<List<ValueTree>> innerCalls = reply.innerCalls().stream()
                .map(arguments -> arguments.stream()
                        .map(code -> TreeCodec.decode(code, 0))
                        .toList())
                .toList();
        StopReason reason = reply.end().reason();
        if (reason.isNormal()) {
            return new CaseRun(returned(reply), reply.effort(), innerCalls);
        }
        Lazy<RunOutcome> how = new Lazy<>(() -> RunOutcome.of(
                Ending.of(reply.end(), program.metered().files),
                program.compiled().sources(),
                options,
                options.input().orElse("")));
        CaseOutcome outcome = reason == StopReason.EXCEPTION
                ? new CaseOutcome.Threw(reply.end().exceptions(), how)
                : new CaseOutcome.Stopped(reason, how.get(), reply.printed().text());
        return new CaseRun(outcome, reply.effort(), innerCalls);
    }

    private static CaseOutcome.Returned returned(CaseReply reply) {
        CaseReply.Left left = reply.left();
        Map<String, ValueTree> after = treesOf(left.after());
        String output = reply.printed()
                .text()
                .lines()
                .map(line -> Recording.withoutControls(line).stripTrailing())
                .collect(Collectors.joining("\n"))
                .stripTrailing();
        boolean isWhole = reply.printed().isWhole() && after.values().stream().noneMatch(ValueTree::isCut);
        return new CaseOutcome.Returned(
                treesOf(left.before()),
                after,
                output,
                new FinalPicture(reply.printed().drawn()),
                isWhole,
                new CaseOutcome.Checked(left.fitsOldArguments(), left.fitsNewArguments()));
    }

    private static Map<String, ValueTree> treesOf(Map<String, String> codes) {
        Map<String, ValueTree> trees = new LinkedHashMap<>();
        codes.forEach((name, code) -> trees.put(name, TreeCodec.decode(code, 0)));
        return trees;
    }

    public Optional<CaseOutcome.Returned> returned() {
        return outcome instanceof CaseOutcome.Returned returned ? Optional.of(returned) : Optional.empty();
    }

    /** Why it did not return. */
    public Optional<RunOutcome> breakOff() {
        if (outcome instanceof CaseOutcome.Threw threw) {
            return Optional.of(threw.how().get());
        }
        return outcome instanceof CaseOutcome.Stopped stopped ? Optional.of(stopped.how()) : Optional.empty();
    }

    public boolean stoppedAt(StopReason limit) {
        return outcome instanceof CaseOutcome.Stopped stopped && stopped.reason() == limit;
    }
}

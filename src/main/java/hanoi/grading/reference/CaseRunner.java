package hanoi.grading.reference;

import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.recorder.child.protocol.CaseTarget;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.launch.Recorder;
import hanoi.source.syntax.CaseCall;
import hanoi.subject.CaseProgram;
import hanoi.subject.CaseRun;
import hanoi.subject.RunOptions;
import hanoi.subject.WarmJvm;
import java.io.IOException;
import java.util.List;

/** Runs the cases of one part of an exercise on one program, and names them as that program has them. */
record CaseRunner(WarmJvm jvm, CaseProgram program, CaseTarget target, RunOptions options) {
    static final long NO_STEP_LIMIT = Long.MAX_VALUE;

    List<CaseRun> run(List<Case> cases, CaseMode mode, long steps) throws IOException {
        return jvm.run(
                program,
                cases.stream()
                        .map(each -> request(each.index(), each.call(), mode, steps))
                        .toList(),
                options);
    }

    CaseRequest request(int index, CaseCall call, CaseMode mode, long steps) {
        String input = target.isMain() ? Recorder.asTyped(call.arguments()) : "";
        return new CaseRequest(
                target,
                index,
                new CaseRequest.Input(input, List.of()),
                mode,
                new CaseRequest.Limits(options.timeLimit().toMillis(), steps, StopReason.MAX_DEPTH),
                List.of());
    }
}

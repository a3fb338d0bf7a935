package hanoi.recorder.child;

import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.CaseRequest;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** Runs some cases of an exercise, one after another, and sends a reply for each. */
final class CaseBatch extends Thread {
    private final List<CaseRequest> requests;
    private final Map<String, byte[]> classes;
    private final OutputStream out;

    CaseBatch(List<CaseRequest> requests, Map<String, byte[]> classes, OutputStream out) {
        super("watcher");
        this.requests = requests;
        this.classes = classes;
        this.out = out;
    }

    @Override
    public void run() {
        ProgramLoader loader = null;
        for (CaseRequest request : requests) {
            boolean needsNewStatics = request.target().hasStaticState() && request.mode() != CaseMode.AFTER_THE_LAST;
            if (loader == null || (needsNewStatics && request.switches().isEmpty())) {
                loader = new ProgramLoader(classes);
            }
            Meter.reset();
            Meter.switchOn(request.switches());
            CaseLog log = new CaseLog(out);
            new Watcher(log, request.input().text(), request.target().readsToTheEnd())
                    .run(
                            new CaseExecution(request, loader, log),
                            request.limits().millis());
        }
    }
}

package hanoi.recorder.child;

import hanoi.recorder.child.protocol.RunRequest;
import hanoi.recorder.child.values.PlainArguments;
import java.io.OutputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;

/** One recorded run, with freshly loaded classes. */
final class ProgramExecution extends Thread {
    private final RunRequest request;
    private final ClassLoader loader;
    private final OutputStream out;

    ProgramExecution(RunRequest request, ClassLoader loader, OutputStream out) {
        // A thread without a name would take "Thread-0" from the program.
        super("watcher");
        this.request = request;
        this.loader = loader;
        this.out = out;
    }

    @Override
    public void run() {
        LineLogger lines = new LineLogger(out, request.sites());
        EventLogger log = new EventLogger(out, request, lines);
        Probe.reportTo(log);
        LineProbe.log = lines;
        if (request.limits().onlyCounts()) {
            log.startCounting();
        }
        new Watcher(log, request.input(), request.readsToTheEnd())
                .run(new Start(), request.limits().millis());
    }

    private final class Start implements Watcher.Launch {
        @Override
        public void run() throws ReflectiveOperationException {
            Class<?> type = Class.forName(request.className(), true, loader);
            if (request.descriptor().isEmpty()) {
                Watcher.callMain(type, request.method(), request.arguments());
                return;
            }
            Class<?>[] types = MethodType.fromMethodDescriptorString(request.descriptor(), loader)
                    .parameterArray();
            Method start = type.getDeclaredMethod(request.method(), types);
            start.setAccessible(true);
            start.invoke(Watcher.receiverFor(start), PlainArguments.of(types, request.arguments()));
        }
    }
}

package hanoi;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import hanoi.recorder.launch.SpareJvms;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jacoco.core.runtime.RemoteControlReader;
import org.jacoco.core.runtime.RemoteControlWriter;
import org.jacoco.core.tools.ExecFileLoader;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Measures the coverage of the child JVMs that a test class starts, if this JVM has JaCoCo's agent. A child is killed
 * and so cannot write a file. It is asked for its data every few milliseconds, so its last lines may be missed. The
 * agent makes a child start slowly, so this suits classes that run many programs in few children.
 */
public final class ChildCoverage implements BeforeAllCallback, AfterAllCallback {
    private static final String PROPERTY = "hanoi.child.agent";
    private static final Pattern AGENT = Pattern.compile("-javaagent:(.*jacoco[^=]*)=destfile=(.*?)(,\\w+=.*)?");
    private static final int MILLIS_BETWEEN_DUMPS = 20;

    private interface Work {
        void run() throws IOException, InterruptedException;
    }

    private final ExecFileLoader collected = new ExecFileLoader();
    private ServerSocket server;
    private File destination;

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        for (String argument : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            Matcher agent = AGENT.matcher(argument);
            if (agent.matches()) {
                destination = new File(agent.group(2));
                server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
                System.setProperty(
                        PROPERTY,
                        agent.group(1) + "=output=tcpclient,includes=hanoi.recorder.*:hanoi.values.*,port="
                                + server.getLocalPort());
                SpareJvms.endAll();
                inBackground(this::acceptChildren);
            }
        }
    }

    @Override
    public void afterAll(ExtensionContext context) throws IOException {
        if (server != null) {
            System.clearProperty(PROPERTY);
            server.close();
            SpareJvms.endAll();
            synchronized (collected) {
                collected.save(destination, true);
            }
        }
    }

    private void acceptChildren() throws IOException {
        while (!server.isClosed()) {
            Socket child = server.accept();
            inBackground(() -> collectFrom(child));
        }
    }

    private void collectFrom(Socket child) throws IOException, InterruptedException {
        try (child) {
            RemoteControlWriter requests = new RemoteControlWriter(child.getOutputStream());
            RemoteControlReader answers = new RemoteControlReader(new BufferedInputStream(child.getInputStream()));
            answers.setSessionInfoVisitor(info -> {});
            answers.setExecutionDataVisitor(data -> {
                synchronized (collected) {
                    collected.getExecutionDataStore().put(data);
                }
            });
            do {
                MILLISECONDS.sleep(MILLIS_BETWEEN_DUMPS);
                requests.visitDumpCommand(true, false);
            } while (answers.read());
        }
    }

    private static void inBackground(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException | InterruptedException closed) {
                // The child was killed, or the test class is over.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}

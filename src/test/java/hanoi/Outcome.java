package hanoi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** How a command ended. */
public record Outcome(int code, String out, String err) {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Most commands are over before the optimizing compiler would pay for its core. */
    public static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";

    /** Runs a process to its end. */
    public static Outcome of(ProcessBuilder command, String input) throws IOException, InterruptedException {
        Process process = command.start();
        try {
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
            return new Outcome(process.waitFor(), out.replace("\r\n", "\n"), err.replace("\r\n", "\n"));
        } finally {
            process.destroyForcibly();
        }
    }
}

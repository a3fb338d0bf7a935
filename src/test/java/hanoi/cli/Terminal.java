package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.Outcome;
import hanoi.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs commands in this process, and notes any window that they ask for. */
public final class Terminal {
    final List<WindowOpener.Request> opened = new ArrayList<>();
    boolean hasDisplay = true;
    private final Path settings;

    /** For a user who has saved nothing. */
    public Terminal() {
        this(Path.of("target/no-such-user/settings.properties"));
    }

    public Terminal(Path settings) {
        this.settings = settings;
    }

    public Outcome run(String line) {
        return feed("", line);
    }

    public Outcome feed(String input, String line) {
        return feed(input.getBytes(UTF_8), line.isEmpty() ? new String[0] : line.split(" ", -1));
    }

    public Outcome feed(byte[] input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(input), out, err, () -> false);
        int code = new Cli(console, request -> hasDisplay && opened.add(request), () -> settings).run(args);
        return new Outcome(code, out.toString(UTF_8), err.toString(UTF_8));
    }
}

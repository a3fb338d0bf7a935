package hanoi.io;

import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.WriterOutputStream;

/** A console on Windows shows bytes in its own code page, where UTF-8 turns Jörg into J├╢rg. Pipes and files stay UTF-8. */
public final class WindowsConsole {
    private WindowsConsole() {}

    /**
     * The code page, if this stream goes to a console of Windows. Java names it in a property, such as {@code cp437}. From JDK 19 on, that
     * property is also there for a pipe, with the system's own encoding in it.
     *
     * @param stream {@code stdout} or {@code stderr}
     */
    public static Optional<Charset> charsetOf(String stream, Properties system) {
        String name = system.getProperty("sun." + stream + ".encoding", system.getProperty(stream + ".encoding"));
        boolean isConsole = name != null
                && system.getProperty("os.name", "").startsWith("Windows")
                && !name.equals(system.getProperty("native.encoding"));
        return isConsole && Charset.isSupported(name) ? Optional.of(Charset.forName(name)) : Optional.empty();
    }

    /** Takes UTF-8, and passes it on as the console needs it. */
    public static OutputStream adapted(OutputStream out, Optional<Charset> console) {
        if (console.isEmpty()) {
            return out;
        }
        return Uncheck.get(() -> WriterOutputStream.builder()
                .setWriter(new OutputStreamWriter(out, console.get()))
                .setCharset(StandardCharsets.UTF_8)
                .get());
    }

    /**
     * Rejoins and unquotes the value of {@code --call}. Unlike a Unix shell, cmd.exe keeps single quotes, and splits
     * {@code 'gcd(4, 2)'} in two.
     */
    public static String[] withCallsUnquoted(String... args) {
        List<String> words = new ArrayList<>(List.of(args));
        for (int i = 0; i < words.size(); i++) {
            boolean isJoined = words.get(i).startsWith("--call='");
            if (isJoined
                    || (i > 0
                            && words.get(i - 1).equals("--call")
                            && words.get(i).startsWith("'"))) {
                int last = IntStream.range(i, words.size())
                        .filter(at -> words.get(at).endsWith(")'"))
                        .findFirst()
                        .orElse(-1);
                if (last >= 0) {
                    List<String> parts = words.subList(i, last + 1);
                    String call = String.join(" ", parts).replaceFirst("(?s)'(.*)'", "$1");
                    parts.clear();
                    words.add(i, call);
                }
            }
        }
        return words.toArray(String[]::new);
    }
}

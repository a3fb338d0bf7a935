package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.io.WindowsConsole;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WindowsConsoleTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 10, sun.stdout.encoding, cp437, 4a947267",
        "Windows 11, stdout.encoding, cp850, 4a947267",
        "Windows 11, stdout.encoding, Cp1252, 4ac3b67267",
        "Windows 10, sun.stderr.encoding, cp437, 4ac3b67267",
        "Linux, sun.stdout.encoding, US-ASCII, 4ac3b67267"
    })
    void onlyAConsoleOfWindowsGetsItsCodePage(String system, String property, String encoding, String bytes)
            throws IOException {
        Properties properties = new Properties();
        properties.putAll(Map.of("os.name", system, "native.encoding", "Cp1252", property, encoding));
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        OutputStream out = WindowsConsole.adapted(shown, WindowsConsole.charsetOf("stdout", properties));
        for (byte each : "Jörg".getBytes(StandardCharsets.UTF_8)) {
            out.write(each);
        }
        out.flush();
        assertThat(HexFormat.of().formatHex(shown.toByteArray())).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--call 'gcd(48,18)'", "--call 'gcd(48, 18)'", "--call='gcd(48, 18)'"})
    void aCallInSingleQuotationMarksRunsAsCmdPassesItOn(String call) {
        assertThat(new Terminal()
                        .run("dry-run example:gcd " + call + " --by working")
                        .out())
                .contains("gcd(48, 18) = 6");
    }
}

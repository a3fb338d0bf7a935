package hanoi.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    private static String read(byte[] bytes) {
        return new TextFile(bytes, TextFile.DEFAULT_ENCODING).text();
    }

    /** A detector that uses statistics takes "ö" in UTF-8 for Thai, and "Größe" in Windows-1252 for Greek. */
    @ParameterizedTest
    @ValueSource(
            strings = {"ö", "Größe", "größer übrig", "ção", "左", "é", "it’s", "\u00a0", "€", "диск", "🙂", "plain"})
    void aShortTextIsReadExactlyWhereverItsAccentStands(String word) {
        for (String text : List.of(
                word,
                word + " -> B",
                "A -> " + word,
                "class A { // " + word + "\n}",
                (word + " A B\n").repeat(7) + "end")) {
            for (String name : List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252")) {
                Charset charset = Charset.forName(name);
                if (charset.newEncoder().canEncode(text)) {
                    assertThat(read(text.getBytes(charset))).as(name).isEqualTo(text + "\n");
                }
            }
        }
    }

    @Test
    void marksAndLineEndsAreDropped() {
        assertThat(read("\uFEFFa\r\nb\rc\n\u001a".getBytes(UTF_8))).isEqualTo("a\nb\nc\n");
        assertThat(read(new byte[0])).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Shift_JIS, 表示", "windows-1251, диск", "UTF-16LE, A to C", "UTF-16BE, A to C"})
    void anEncodingThatIsGivenIsUsedButNotForUnicode(String name, String text) {
        Charset given = TextFile.encodingNamed(name);
        assertThat(new TextFile(text.getBytes(given), given).text()).isEqualTo(text + "\n");
        assertThat(new TextFile("表示".getBytes(UTF_8), given).text()).isEqualTo("表示\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void halfALetterAtTheEndCostsNoOtherLine(String name) {
        byte[] bytes = "\uFEFFA to C\nA to B\n.".getBytes(Charset.forName(name));
        assertThat(read(Arrays.copyOf(bytes, bytes.length - 1))).isEqualTo("A to C\nA to B\n\uFFFD\n");
    }
}

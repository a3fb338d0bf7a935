package hanoi.release;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.editing.Draft;
import hanoi.editing.DraftStore;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** These drafts were written by the release that brought format 1. */
class DraftFormatTest {
    @TempDir
    Path folder;

    private DraftStore.Kept kept(String id) throws IOException {
        PathUtils.copyDirectory(Path.of("src/test/resources/release/drafts-format-1"), folder);
        return new DraftStore(Optional.of(folder), Assertions::fail)
                .all().stream()
                        .filter(each -> each.draft().id().equals(id))
                        .findFirst()
                        .orElseThrow();
    }

    @Test
    void aTypedDraftOpensWithHowItIsRun() throws IOException {
        DraftStore.Kept kept = kept("typed");
        assertThat(kept.wasOpen()).isFalse();
        assertThat(kept.draft())
                .isEqualTo(new Draft(
                        "typed",
                        "Größe.java",
                        Optional.empty(),
                        "",
                        "// 好 = \\n\nint f(int n) {\n\treturn n;\n}\n",
                        RunOptions.DEFAULT
                                .withCall("f(3)")
                                .withInput("3\n5")
                                .withEncoding(Charset.forName("Shift_JIS")),
                        Optional.of(Example.FACTORIAL),
                        false));
    }

    @Test
    void anEditedFileOpensWithWhatTheFileHeld() throws IOException {
        DraftStore.Kept kept = kept("edited");
        assertThat(kept.wasOpen()).isTrue();
        assertThat(kept.draft())
                .isEqualTo(new Draft(
                        "edited",
                        "Lab.java",
                        Optional.of(Path.of("/labs/Lab.java")),
                        "class Lab {}\n",
                        "class Lab { int n; }\n",
                        RunOptions.DEFAULT,
                        Optional.empty(),
                        false));
    }
}

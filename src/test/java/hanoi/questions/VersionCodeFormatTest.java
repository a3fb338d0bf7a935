package hanoi.questions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class VersionCodeFormatTest {
    @Property(seed = "2")
    void aCodeGivesBackItsKindsAndItsVariantHoweverItIsCopied(
            @ForAll Set<QuestionKind> kinds, @ForAll @IntRange(max = VersionCode.VARIANTS - 1) int variant) {
        VersionCode code = new VersionCode(kinds, variant);
        String copied = code.format(Scheme.THREE, List.of(), List.of())
                .toLowerCase(Locale.ROOT)
                .replace('0', 'o')
                .replace('1', 'l')
                .replace('-', ' ');

        assertThat(VersionCode.parse(copied)).isEqualTo(code);
    }

    @Test
    void ofTwoEquallyCommonLevelsTheHigherIsTaken() {
        assertThat(RandomChoice.ofCommonestLevel(List.of("a", "bb", "c", "dd", "eee"), String::length))
                .containsExactly("bb", "dd");
    }
}

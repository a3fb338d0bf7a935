package hanoi.moves.text;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.moves.text.Tokenizer.Split;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PegScorerTest {
    private static double score(String text, String pegs, Split cut) {
        Sample sample = new Sample(text, cut);
        return PegScorer.of(sample.pegs(pegs), sample.lines, cut);
    }

    @ParameterizedTest
    @CsvSource({
        "A to C, A C, PLAIN, true",
        "A C, A C, PLAIN, true",
        "A beats C, A C, PLAIN, false",
        "A beats C / A beats C, A C, PLAIN, true",
        "de A a C, A C, PLAIN, true",
        "A to C / A beats B, A B C, PLAIN, false",
        "A to C / A -> B / C beats B, A B C, PLAIN, true",
        "red to blue, red blue, PLAIN, false",
        "disk 1 from red to blue, red blue, PLAIN, true",
        "red to blue / red -> green / then blue to green, red green blue, PLAIN, true",
        "red to blue / red -> blue / then blue to red, red blue, PLAIN, false",
        "red to blue / red to blue / red to blue, red blue, PLAIN, true",
        "see red by blue / see red by green / see red by blue, red green blue, PLAIN, false",
        "ok, o k, PAIRS, false",
        "disk 1 fromAtoC, A C, CAPITALS, true",
        "round 1 fromAtoC, A C, CAPITALS, false",
        "ac / ac / ac, a c, PAIRS, true",
        "a to c / a to b / c to b, a b c, PAIRS, false"
    })
    void proseIsNotTakenForMoves(String text, String pegs, Split cut, boolean believed) {
        assertThat(score(text, pegs, cut) > 0).isEqualTo(believed);
    }

    @ParameterizedTest
    @CsvSource({
        "A to C / A to B / C to B, A C / A B / C B",
        "A C / A B / C B, |A C| / |A B| / |C B|",
        "A to C / A to B / C to B, A to C / A to B / B to B",
        "A to C / A to B / B to B, A to C / A to B",
        "A to C / A to B, A to C / A -> B"
    })
    void theMoreLikeAListTheHigherTheScore(String better, String worse) {
        assertThat(score(better, "A B C", Split.PLAIN)).isGreaterThan(score(worse, "A B C", Split.PLAIN));
    }

    @Test
    void severalMovesOnEachLineAreSuspectOnlyWithUnusualNames() {
        String lines = "A to C, A to B / C to B, A to C / B to A, B to C";
        String each = lines.replace(",", " /");
        assertThat(score(lines, "A B C", Split.PLAIN)).isEqualTo(score(each, "A B C", Split.PLAIN));
        assertThat(score(lines.replace('A', 'Q'), "Q B C", Split.PLAIN))
                .isLessThan(score(each.replace('A', 'Q'), "Q B C", Split.PLAIN) / 5);
    }

    @Test
    void onlyALongPlainListIsBeyondDoubt() {
        String seven = "A to C / A to B / C to B / A to C / B to A / B to C / A to C";
        assertThat(Stream.of(seven, seven.substring(9), seven.replace(" to", ""), seven + " / bye / bye")
                        .map(text -> PegScorer.isCertain(score(text, "A B C", Split.PLAIN), new Sample(text).lines)))
                .containsExactly(true, false, false, false);
    }
}

package hanoi.moves.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordPegsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " gives ", quoteCharacter = '`', textBlock = """
            move a disk b c gives move a disk {b} {c}
            a, disk 1, b, c gives {a} disk 1 {b} {c}
            from a disk 1 to b via c gives from {a} disk 1 to {b} via {c}
            a big one B to C gives a big one {B} to {C}
            to a from B via C gives to {a} from {B} via {C}
            de a a c gives de {a} a {c}
            DE A A C gives de {a} a {c}
            de b A c gives de {b} {a} {c}
            b a c gives {b} {a} {c}
            de a b c gives de {a} {b} {c}
            de a a c, de b a a gives de {a} a {c} de {b} a {a}
            """)
    void theWordAIsNotAlwaysAPeg(String text, String marked) {
        Sample sample = new Sample(text);
        sample.pegs("A B C").mark(sample.lines.get(0));
        assertThat(Sample.spelled(sample.lines.get(0))).isEqualToIgnoringCase(marked);
    }

    @ParameterizedTest
    @CsvSource({
        "we now lift one more heavy brass thing up from zoo onto yak, 'yak, zoo'",
        "we now lift one more heavy brass thing up peg zoo peg yak, 'yak, zoo'",
        "we now lift one more heavy brass thing up q r, 'q, r'",
        "we now lift one more heavy brass thing up zoo / we now lift one more heavy brass thing up yak, 'yak, zoo'",
        "III to I / I to II, 'i, ii, iii'",
        "k to i / i to j, 'i, j, k'",
        "right to left / left to middle, 'left, middle, right'"
    })
    void thePegsAreAmongTheGuessesInTheirOrderHoweverManyWordsThereAre(String text, String names) {
        List<WordPegs> guesses = WordPegs.guesses(new Sample(text).lines);
        assertThat(guesses.stream().map(guess -> guess.names().toString())).contains("[" + names + "]");
        assertThat(guesses.stream().map(guess -> guess.names().size()).toList()).isSorted();
    }

    @Test
    void theWriterIsNoPeg() {
        assertThat(WordPegs.guesses(new Sample("I to B").lines)).isEmpty();
    }
}

package hanoi.moves.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NearMissesTest {
    /** The number is the first line that looks like a move and is none, or 0. The dots are three moves. */
    @ParameterizedTest
    @CsvSource(delimiterString = " gives ", quoteCharacter = '`', textBlock = """
            ... / from A to D / ... gives 4
            ... / from A to 7 gives 4
            ... / from A to here / ... gives 4
            ... / from A to here gives 0
            from A to here / ... gives 0
            disk 1 A to C / disk 2 A to B / disk 1 C to here gives 3
            ... / from A to gives 4
            ... / from to C gives 4
            from A to / ... gives 0
            ... / from A and so on gives 0
            ... / b -> z / ... gives 4
            ... / 7 -> 8 / ... gives 4
            ... / 7 to 8 / ... gives 0
            ... / b -> z gives 0
            ... / b -> z / b -> z / b -> z / ... gives 0
            ... / so we go to C / ... gives 0
            ... / peg C / ... gives 0
            A C / A B / C B / A D gives 4
            A C / A B / C B / A done gives 0
            A C / A B / A oops / C B gives 3
            A D / A C / A B / C B gives 0
            A C / A 1 / A B / A 2 / C B / A 3 gives 0
            A -> C / A -> 1 / A -> B / A -> 2 / C -> B / A -> 3 gives 0
            A -> C / A -> B / A -> 2 / C -> B gives 3
            A -> C, A -> B, C -> / A -> C gives 1
            A -> C, D -> E, A -> B gives 1
            """)
    void aLineThatIsAlmostAMoveIsNotPassedOver(String text, int line) {
        Sample sample = new Sample(text.replace("...", "from A to C / from A to B / from C to B"));
        TemplateIndex survey = sample.survey(sample.pegs("A B C"));
        TemplateChoice choice = TemplateChoice.of(survey).orElseThrow();
        assertThat(NearMisses.first(survey, choice.readings().get(0), choice.main)
                        .orElse(0))
                .isEqualTo(line);
    }
}

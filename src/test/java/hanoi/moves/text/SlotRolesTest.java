package hanoi.moves.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlotRolesTest {
    /** What is expected is the first line's move: its source, its target and its disk, with a ? if the spare is a guess. */
    @ParameterizedTest
    @CsvSource(delimiterString = " gives ", quoteCharacter = '`', textBlock = """
            A B C gives A B?
            from A B C gives A B?
            from A via B to C gives A C
            from A and B to C gives A C
            A to B and from C gives C B
            to A and B and C gives A B
            A to B and C gives A B
            A and B to C gives A C
            to C from A gives A C
            C <- A gives A C
            A から B は C へ gives A C
            A と B から C へ gives B C
            vers la tour de C depuis A gives A C
            to it from C and A gives C A
            disk no 2 of A to C gives A C 2
            disk no of size 2 A to C gives A C
            7, the 2 disk A to C gives A C 2
            9 the 2 disk A to C / 9 the 2 disk A to B / 9 the 2 disk A to C gives A C 2
            7 A to C / 7 A to B / 7 C to B gives A C
            2 A to C / 1 A to B / 2 C to B gives A C 2
            1 A to C / 2 A to B gives A C
            1 A to C / 3 A to B gives A C 1
            1. A to C / 3. A to B gives A C
            1 disk A to C gives A C 1
            1. A to C / 2. A to B / 2. A to C / 3. A to B / 4. B to C gives A C
            1 A to C / 2 A to B / 2 A to C / 3 A to B / 4 B to C gives A C 1
            2 A -> C / 1 A to B / 2 C to B / 1 A to B gives A C 2
            Step 1: A to C / Step 3: A to B gives A C
            disk 2 at 5 6 7 8 A to C gives A C 2
            9 9 9 9 1 A to C / 9 9 9 9 3 A to B gives A C 1
            disk(2) at 7 A to C gives A C 2
            2 A -> C / 5 A to B / 5 C to B / 5 A to B gives A C
            """)
    void findsTheSourceTheTargetAndTheDisk(String text, String move) {
        Sample sample = new Sample(text);
        TemplateIndex survey = sample.survey(sample.pegs("A B C"));
        SlotRoles slots = SlotRoles.of(survey.template(0), survey.template(survey.size() - 1));
        assertThat("ABC".charAt(survey.peg(0, slots.from())) + " " + "ABC".charAt(survey.peg(0, slots.to()))
                        + (slots.disk() == SlotRoles.NO_DISK ? "" : " " + survey.number(0, slots.disk()))
                        + (slots.guessedPegs() ? "?" : ""))
                .isEqualTo(move);
        assertThat(slots.isTargetFirst()).isEqualTo(text.indexOf(move.charAt(2)) < text.indexOf(move.charAt(0)));
    }

    @ParameterizedTest
    @CsvSource({
        "disk 1 -> 3, false",
        "disk 1 -> A, true",
        "disk 1 -> 2 -> 3, true",
        "disk 1 -> 2 to 3, true",
        "disk 1 -> 3 now, false"
    })
    void aNumberThatLeadsALastArrowIsAPegEvenAfterTheWordDisk(String text, boolean isDisk) {
        assertThat(SlotRoles.isNamedDisk(new Sample(text).lines.get(0), 1)).isEqualTo(isDisk);
    }
}

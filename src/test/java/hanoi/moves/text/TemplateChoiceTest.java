package hanoi.moves.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateChoiceTest {
    private static final String THREE = "A to C / A to B / C to B";

    /** For each line: M is a move and N is none. In lower case, it is also tried the other way. */
    @ParameterizedTest
    @CsvSource(delimiterString = " gives ", quoteCharacter = '`', textBlock = """
            Solving from A to C / ... gives NMMM
            Pegs A B C / ... gives NMMM
            ... / Solved A to C / ... gives MMMMMMM
            ... / done A to C gives MMMM
            ... / 3 disks A to C gives MMMN
            ... / done with tower copy A to C gives MMMN
            ... / debug A C / ... gives MMMNMMM
            ... / hanoi(A, C) / ... gives MMMnMMM
            hanoi(A, C) / ... gives NMMM
            ... / |A| |C| / ... gives MMMMMMM
            ... / |A| |C| gives MMMN
            ... / A to C using B / ... gives MMMMMMM
            ... / A to C using B gives MMMn
            ... / disk 1 A to C using B gives MMMM
            ... / disk 1 A to C using B / disk 1 B to C using A gives MMMmm
            ... / so A holds more than C / ... gives MMMnMMM
            ... / so we move A across C / ... gives MMMMMMM
            ... / so we take A C / ... gives MMMMMMM
            ... / then A C / ... gives MMMMMMM
            A to C / checked A against C / A to B / checked A against B / C to B gives MnMnM
            A to C / ok A to C / A to B / ok A to B / C to B / ok C to B gives MmMmMm
            ... / ... / ok A to C / ok A to B gives MMMMMMMM
            A C / ... gives nMMM
            ... / A C gives MMMM
            Plan A to C please / ... gives nMMM
            Plan A to C please / A to C / then C to B / A to B gives MMMM
            A to C please / ... gives mMMM
            A to C please / 1 A to C / 2 A to B / 3 C to B gives nMMM
            ... / A to C please gives MMMM
            ... / we have gone A to C gives MMMn
            Type it in: A to C / ... gives MMMM
            For 3 disks: A to C / ... gives mMMM
            """)
    void eachWordingIsAMoveOrNotOrIsTriedBothWays(String text, String fates) {
        Sample sample = new Sample(text.replace("...", THREE));
        TemplateIndex survey = sample.survey(sample.pegs("A B C"));
        TemplateChoice choice = TemplateChoice.of(survey).orElseThrow();
        List<Set<LineTemplate>> readings = choice.readings();
        assertThat(IntStream.range(0, survey.size())
                        .mapToObj(survey::template)
                        .map(shape -> {
                            boolean likely = readings.get(0).contains(shape);
                            assertThat(choice.leftOutOf(readings.get(0)).contains(shape))
                                    .isEqualTo(!likely);
                            boolean sure = readings.stream().allMatch(moves -> moves.contains(shape) == likely);
                            return sure ? (likely ? "M" : "N") : (likely ? "m" : "n");
                        })
                        .collect(joining()))
                .as(text)
                .isEqualTo(fates);
    }

    @ParameterizedTest
    @CsvSource({
        "A B / go A to C / go A to B, 2",
        "now go A to C / A to B, 2",
        "A B / go A to B, 2",
        "A to C via B / A to B via C / A to B / B to C, 3"
    })
    void theMainWordingIsThePlainestThenTheCommonestThenTheShortest(String text, int firstLine) {
        Sample sample = new Sample(text);
        assertThat(TemplateChoice.of(sample.survey(sample.pegs("A B C"))).orElseThrow().main.firstLine)
                .isEqualTo(firstLine);
    }
}

package hanoi.source.call;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class OtherCallsTest {
    @Test
    void aSortedListStaysSortedAndItsKeyStaysInIt() {
        assertThat(OtherCalls.like("find({2, 5, 8, 12}, 8, 0, 3)", 5))
                .hasSize(5)
                .allSatisfy(call -> {
                    List<Integer> numbers = Pattern.compile("\\d+")
                            .matcher(call)
                            .results()
                            .map(found -> Integer.valueOf(found.group()))
                            .toList();
                    assertThat(numbers.subList(0, 4)).isSorted().doesNotHaveDuplicates();
                    assertThat(numbers.subList(0, 4)).contains(numbers.get(4));
                    assertThat(numbers).endsWith(0, 3);
                });
    }

    @Test
    void aPalindromeStaysOne() {
        assertThat(OtherCalls.like("is(\"level\")", 4))
                .hasSize(4)
                .allMatch(call -> call.matches("is\\(\"(.)(.).\\2\\1\"\\)"));
    }

    @Test
    void pegsChangePlacesAndTheDisksStay() {
        assertThat(OtherCalls.like("h(3, 'A', 'C', 'B')", 9)).hasSize(5).allMatch(call -> call.startsWith("h(3, "));
    }

    @Test
    void aCallWithNothingToChangeHasNoOthers() {
        assertThat(OtherCalls.like("height(root)", 3)).isEmpty();
    }
}

package hanoi.values;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.Recordings;
import hanoi.trace.Contents;
import hanoi.trace.LiveMethod;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueTreeTest {
    private static final ValueTree LIST =
            tree(Contents.Shape.LIST, "", text("a, b"), text(""), plain(Value.Kind.CHAR, "'"), text("x\\\n"));

    private static Value.Plain plain(Value.Kind kind, String text) {
        return new Value.Plain(kind, text);
    }

    private static Value.Plain text(String text) {
        return plain(Value.Kind.STRING, text);
    }

    private static Value.Plain number(Object number) {
        return plain(number instanceof Double ? Value.Kind.DOUBLE : Value.Kind.INT, number.toString());
    }

    private static ValueTree alone(Value value) {
        return new ValueTree(value, List.of(), false);
    }

    private static ValueTree tree(Contents.Shape shape, String type, Value... values) {
        int size = shape == Contents.Shape.MAP ? values.length / 2 : values.length;
        List<String> names = shape == Contents.Shape.OBJECT ? List.of("a", "b").subList(0, size) : List.of();
        return new ValueTree(
                new Value.Reference(0), List.of(new Contents(shape, type, names, List.of(values), size)), false);
    }

    private static ValueTree chain(int length, int last) {
        List<Contents> nodes = new ArrayList<>();
        for (int i = 1; i <= length; i++) {
            Value next = i == length ? plain(Value.Kind.NULL, "null") : new Value.Reference(i);
            nodes.add(new Contents(
                    Contents.Shape.OBJECT,
                    "N",
                    List.of("v", "next"),
                    List.of(number(i == length ? last : 0), next),
                    2));
        }
        return new ValueTree(new Value.Reference(0), nodes, false);
    }

    @Test
    void textIsQuotedAsEachReaderNeedsIt() {
        assertThat(LIST.text(Quoting.JAVA)).isEqualTo("[\"a, b\", \"\", '\\'', \"x\\\\\\n\"]");
        assertThat(LIST.text(Quoting.STRINGS_ONLY)).isEqualTo("[\"a, b\", \"\", ', \"x\\\\\\n\"]");
        assertThat(LIST.text(Quoting.BARE)).isEqualTo("[\"a, b\", \"\", ', x\\\\n]");
        assertThat(LIST.text(Quoting.PRINTED)).isEqualTo("[a, b, , ', x\\\n]");
        assertThat(alone(text("a, b")).text(Quoting.BARE)).isEqualTo("a, b");
        assertThat(alone(plain(Value.Kind.CHAR, " ")).text(Quoting.STRINGS_ONLY))
                .isEqualTo("' '");
        assertThat(alone(text("\t\1")).text(Quoting.JAVA)).isEqualTo("\"\\t\\u0001\"");
    }

    @Test
    void eachShapeHasTheJdksBrackets() {
        assertThat(tree(Contents.Shape.MAP, "", number(1), number(2), number(3), number(4))
                        .text(Quoting.JAVA))
                .isEqualTo("{1=2, 3=4}");
        assertThat(tree(Contents.Shape.MAP, ValueTree.ENTRY, number(1), number(2))
                        .text(Quoting.JAVA))
                .isEqualTo("1=2");
        assertThat(tree(Contents.Shape.LIST, ValueTree.OPTIONAL, number(1)).text(Quoting.JAVA))
                .isEqualTo("Optional[1]");
        assertThat(tree(Contents.Shape.OBJECT, "Leaf").text(Quoting.JAVA)).isEqualTo("Leaf()");
        assertThat(new ValueTree(number(1), List.of(), true).text(Quoting.JAVA)).isEqualTo("1… (too large)");
    }

    @Test
    void aShortFormStopsAtItsDepthAndNamesOnlyTheOutermostFields() {
        ValueTree five = chain(5, 7);

        assertThat(ValueText.full(five.root(), five, 100)).isEqualTo("N(v=0, next=N(0, N(0, N(…))))");
        assertThat(ValueText.full(five.root(), five, 12)).isEqualTo("N(v=0, next=N(…))");
        assertThat(ValueText.labelWithNames(five.root(), five)).isEqualTo("N(v=0)");
        assertThat(ValueText.label(new Value.Reference(4), five)).isEqualTo("N(7)");
        assertThat(ValueText.label(five.root(), reference -> Optional.empty())).isEqualTo(Trace.UNKNOWN);
    }

    @Property(seed = "5")
    void aTreeComesThroughThePipeUnchanged(@ForAll String one, @ForAll String other, @ForAll boolean isCut) {
        ValueTree object = tree(Contents.Shape.OBJECT, one, text(other), new Value.Reference(0));
        ValueTree sent = new ValueTree(object.root(), object.parts(), isCut);

        assertThat(TreeCodec.decode("xy" + TreeCodec.encode(sent), 2)).isEqualTo(sent);
        assertThat(TreeCodec.decode(TreeCodec.encode(chain(2, one.length())), 0))
                .isEqualTo(chain(2, one.length()));
    }

    @Test
    void aChainOf100000NodesIsWrittenAndComparedToItsEnd() {
        assertThat(chain(100_000, 7).text(Quoting.JAVA)).contains("N(7, null)").endsWith(")".repeat(100_000));
        assertThat(areSame(chain(100_000, 7), chain(100_000, 7))).isTrue();
        assertThat(areSame(chain(100_000, 7), chain(100_000, 8))).isFalse();
        assertThat(areSame(chain(3, 0), chain(4, 0))).isFalse();
    }

    @Test
    void onlyTheShapesThatPrintAlikeAreTheSame() {
        ValueTree array = tree(Contents.Shape.ARRAY, "", number(1), number(2));

        assertThat(areSame(array, tree(Contents.Shape.LIST, "", number(1), number(2))))
                .isTrue();
        assertThat(List.of(
                        tree(Contents.Shape.ARRAY, "", number(2), number(1)),
                        tree(Contents.Shape.ARRAY, "", number(1)),
                        tree(Contents.Shape.MAP, "", number(1), number(2)),
                        tree(Contents.Shape.OBJECT, "", number(1), number(2)),
                        alone(text("[1, 2]")),
                        new ValueTree(array.root(), array.parts(), true)))
                .noneMatch(other -> areSame(array, other) || areSame(other, array));
    }

    @Test
    void onlyDoublesMayDifferByRounding() {
        assertThat(areSame(alone(number(0.3)), alone(number(0.1 + 0.2)))).isTrue();
        assertThat(areSame(alone(number(5)), alone(number(5.0)))).isTrue();
        assertThat(areSame(alone(text("0.3")), alone(text("0.30000000000000004"))))
                .isFalse();
        assertThat(areSame(alone(text("5")), alone(number(5)))).isFalse();
        assertThat(areSame(alone(number(5)), alone(plain(Value.Kind.CHAR, "5"))))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "abcdef, 3, abc…",
        "ab 12345, 5, ab …",
        "ab 12 c, 5, ab 12…",
        "-12.345, 3, a number with 5 digits…",
        "a😀b, 2, a…"
    })
    void aCutNeverSplitsANumberOrALetter(String whole, int length, String cut) {
        assertThat(ValueWriter.cutAt(whole, length)).isEqualTo(cut);
    }

    @Test
    void eachFormOfAPlainValue() {
        Value.Plain letter = plain(Value.Kind.CHAR, "a");

        assertThat(ValueText.full(number(7), LIST, 10)).isEqualTo("7");
        assertThat(ValueText.brief(letter, LIST, 10)).isEqualTo("'a'");
        assertThat(ValueText.brief(LIST.root(), LIST, 7)).isEqualTo("[\"a, b\", …]");
        assertThat(List.of(ValueText.asArgument(letter, true), ValueText.asArgument(letter, false)))
                .containsExactly("'a'", "a");
        assertThat(ValueText.quoted("a\"")).isEqualTo("\"a\\\"\"");
        assertThat(tree(Contents.Shape.TEXT, "StringBuilder", text("b")).text(Quoting.JAVA))
                .isEqualTo("\"b\"");
        assertThat(areSame(alone(text("a")), alone(text("a")))).isTrue();
    }

    @Test
    void anObjectWithOnlyLinksShowsThem() {
        ValueTree empty = tree(Contents.Shape.OBJECT, "Stack", plain(Value.Kind.NULL, "null"));

        assertThat(ValueText.label(empty.root(), empty)).isEqualTo("Stack(null)");
    }

    @ParameterizedTest
    @CsvSource({"abcd, abcd", "abcde, abc…", "abc12, abc…", "a12 b, a12…", "ab123, ab…"})
    void aTextIsShortenedOnlyPastItsLengthAndBetweenNumbers(String text, String inFour) {
        assertThat(ValueText.shortened(text, 4)).isEqualTo(inFour);
    }

    @Test
    void aHelperBetweenTwoCallsBelongsToTheOuterOne() {
        Trace trace = Recordings.of(Programs.program(
                        "static void f(int n) { if (n > 0) via(n); } static void via(int n) { f(n - 1); } static void start() { f(1); }",
                        "start();"))
                .run()
                .trace();
        Step step = trace.stepAt(BigInteger.TWO);

        LiveMethods methods = new LiveMethods(
                trace.detail().orElseThrow().at(Position.of(step.number())).orElseThrow(), step.depth());

        assertThat(List.of(methods.at(0), methods.at(1), methods.at(2)))
                .map(LiveMethod::name)
                .containsExactly("main", "f", "via");
        assertThat(methods.helpersAbove(0)).map(LiveMethod::name).containsExactly("start");
        assertThat(methods.helpersAbove(1)).isEmpty();
    }

    private static boolean areSame(ValueTree expected, ValueTree got) {
        return ValueComparer.USUAL.compare(expected, got) == ValueComparer.Match.SAME;
    }
}

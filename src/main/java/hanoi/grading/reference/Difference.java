package hanoi.grading.reference;

import hanoi.drawing.FinalPicture;
import hanoi.drawing.PicturePair;
import hanoi.grading.Leeway;
import hanoi.text.Numbers;
import hanoi.values.ValueText;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * One thing in which a case's run differs from the model's.
 *
 * @param own what the answer does, such as {@code returns 1}
 * @param wanted what follows "it should", such as {@code be 0}
 * @param leeway why the task may allow it. Empty if it is plainly wrong
 * @param isParticular whether the teacher must see this very difference, and not just one of its kind
 */
record Difference(Texts texts, String own, String wanted, Optional<Leeway> leeway, boolean isParticular) {
    private static final int MAX_SHOWN = 200;

    /** The whole of the two values, or of the two outputs. */
    record Texts(String expected, String got, Optional<PicturePair> pictures) {
        Texts(String expected, String got) {
            this(expected, got, Optional.empty());
        }
    }

    private Difference(Texts texts, String own, String wanted) {
        this(texts, own, wanted, Optional.empty(), false);
    }

    /** In a result, an argument or a field. The verb is such as "returns" or "leaves a as". Of two long texts, it shows where they part. */
    static Difference inValue(String verb, String expected, String got) {
        int same = Math.max(0, Arrays.mismatch(expected.toCharArray(), got.toCharArray()));
        return new Difference(new Texts(expected, got), verb + " " + around(got, same), "be " + around(expected, same));
    }

    static Difference inOutput(String expected, String got) {
        List<String> wanted = expected.lines().toList();
        List<String> printed = got.lines().toList();
        int line = 0;
        while (line < Math.min(wanted.size(), printed.size())
                && wanted.get(line).equals(printed.get(line))) {
            line++;
        }
        return new Difference(
                new Texts(expected, got),
                "prints " + lineOf(printed, line) + " as line " + (line + 1),
                "be " + lineOf(wanted, line));
    }

    static Difference inDrawing(FinalPicture expected, FinalPicture got) {
        String own = got.figures() == 0 ? "draws nothing" : "draws " + pictureOf(got);
        String wanted = "draw " + pictureOf(expected);
        String gotText = got.figures() == 0 ? "nothing" : pictureOf(got);
        if (got.figures() == expected.figures()) {
            own = "draws " + Numbers.plural(got.figures(), "shape") + ", which is the right number";
            wanted = "draw another picture: a place, a size, a form, a colour or a text is wrong";
            gotText = gotText.replaceFirst("a", "another");
        }
        return new Difference(
                new Texts(
                        "the model's picture of " + Numbers.plural(expected.figures(), "shape"),
                        gotText,
                        Optional.of(got.beside(expected))),
                own,
                wanted);
    }

    static String pictureOf(FinalPicture picture) {
        return "a picture of " + Numbers.plural(picture.figures(), "shape");
    }

    static Difference of(Texts texts, String own, String wanted) {
        return new Difference(texts, ValueText.shortened(own, MAX_SHOWN), wanted);
    }

    private static String around(String text, int place) {
        int start = place < MAX_SHOWN / 2 ? 0 : Math.max(text.lastIndexOf(' ', place - 20) + 1, place - 60);
        return (start > 0 ? "…" : "") + ValueText.shortened(text.substring(start), MAX_SHOWN);
    }

    private static String lineOf(List<String> lines, int index) {
        return index < lines.size() ? '"' + ValueText.shortened(lines.get(index), MAX_SHOWN) + '"' : "nothing";
    }

    Difference allowedAs(Leeway kind) {
        return new Difference(texts, own, wanted, Optional.of(kind), false);
    }

    Difference particular() {
        return new Difference(texts, own, wanted, leeway, true);
    }

    Difference plainlyWrong() {
        return new Difference(texts, own, wanted);
    }

    boolean isWrong() {
        return leeway.isEmpty();
    }

    /** Such as {@code returns 1, but it should be 0}. */
    String inWords() {
        return own + ", but it should " + wanted;
    }

    /** The same without blame, such as {@code returns 1, and by the model it would be 0}. */
    String besideTheModel() {
        return own + ", and by the model it would " + wanted;
    }
}

package hanoi.grading.reference;

import hanoi.values.ValueComparer;
import hanoi.values.ValueText;
import java.util.Arrays;
import java.util.List;

/** One thing that is compared in a case, as the model has it and as the student's program has it. */
sealed interface Difference {
    int MAX_SHOWN = 200;

    String expected();

    String got();

    /** Such as {@code returns 1, but it should be 0}. Of two long texts, it shows where they part. */
    String inWords();

    /** In a result, an argument or a field. The verb is such as "returns" or "leaves a as". */
    record InValue(String verb, String expected, String got) implements Difference {
        @Override
        public String inWords() {
            int same = Math.max(0, Arrays.mismatch(expected.toCharArray(), got.toCharArray()));
            return verb + " " + around(got, same) + ", but it should be " + around(expected, same);
        }

        private static String around(String text, int place) {
            int start = place < MAX_SHOWN / 2 ? 0 : Math.max(text.lastIndexOf(' ', place - 20) + 1, place - 60);
            return (start > 0 ? "…" : "") + ValueText.shortened(text.substring(start), MAX_SHOWN);
        }
    }

    record InOutput(String expected, String got) implements Difference {
        @Override
        public String inWords() {
            List<String> wanted = expected.lines().toList();
            List<String> printed = got.lines().toList();
            int line = 0;
            while (line < Math.min(wanted.size(), printed.size())
                    && ValueComparer.areSameText(wanted.get(line), printed.get(line))) {
                line++;
            }
            return "prints " + lineOf(printed, line) + " as line " + (line + 1) + ", but it should be "
                    + lineOf(wanted, line);
        }

        private static String lineOf(List<String> lines, int index) {
            return index < lines.size() ? '"' + ValueText.shortened(lines.get(index), MAX_SHOWN) + '"' : "nothing";
        }
    }
}

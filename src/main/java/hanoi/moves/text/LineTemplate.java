package hanoi.moves.text;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The pattern of a line, with slots for its pegs and numbers, and statistics on the values in those slots. */
final class LineTemplate {
    /** Only the last few numbers of a move are kept: each in a byte, and all in an int. */
    static final int MAX_NUMBERS = 4;

    static final int LARGE = 255;

    /** Statistics on one number slot of the template. */
    static final class NumberSlot {
        final int position;
        final boolean afterDiskWord;
        final boolean beforeDiskWord;
        /** Whether it is written like a line number, as in "3." or "Step 3". */
        final boolean isNumbering;

        int min = Integer.MAX_VALUE;
        int max;
        int rises;
        int falls;
        int equalsMoveNumber;
        private int last;

        NumberSlot(TokenLine line, int at, int start) {
            position = at - start;
            afterDiskWord = SlotRoles.isNamedDisk(line, at);
            beforeDiskWord = line.is(at + 1, WordMeaning.DISK)
                    || (line.is(at + 1, WordMeaning.NUMBER) && line.is(at + 2, WordMeaning.DISK));
            isNumbering = (at == start && line.has(at + 1, TokenLine.AFTER_STOP))
                    || (line.is(at - 1, WordMeaning.STEP)
                            && line.has(at + 1, TokenLine.AFTER_PROMPT | TokenLine.AFTER_STOP));
        }

        private void record(int value, boolean isFirst, int move) {
            rises += !isFirst && value > last ? 1 : 0;
            falls += !isFirst && value < last ? 1 : 0;
            equalsMoveNumber += value == move ? 1 : 0;
            min = Math.min(min, value);
            max = Math.max(max, value);
            last = value;
        }
    }

    final int id;
    final List<Word> words;
    final List<Integer> pegPositions;
    final List<NumberSlot> numbers;
    final int firstLine;
    /** The tokens of its first line that follow a prompt's punctuation. */
    final BitSet afterPrompt = new BitSet();

    final boolean isCall;
    final boolean isDrawing;

    int count;
    int lastLine;
    /** How many pieces with pegs came before its first occurrence, and before its last. */
    int firstIndex;

    int lastIndex;
    int withDifferentPegs;
    /** The combinations of pegs seen, each packed by {@link TemplateIndex}. */
    final BitSet combinations = new BitSet();

    LineTemplate(int id, List<Word> words, TokenLine line, int start, int lineNumber) {
        this.id = id;
        this.words = words;
        firstLine = lineNumber;
        isDrawing = line.isDrawing;
        pegPositions = IntStream.range(0, words.size())
                .filter(i -> words.get(i) == Word.PEG)
                .boxed()
                .toList();
        List<NumberSlot> all = IntStream.range(0, words.size())
                .filter(i -> words.get(i) == Word.NUMBER)
                .mapToObj(i -> new NumberSlot(line, start + i, start))
                .toList();
        // If there are too many numbers, keep the one that is called a disk.
        numbers = all.stream()
                .sorted(Comparator.comparing((NumberSlot slot) -> !slot.afterDiskWord)
                        .thenComparing(slot -> -slot.position))
                .limit(MAX_NUMBERS)
                .toList();
        IntStream.range(0, words.size())
                .filter(i -> line.has(start + i, TokenLine.AFTER_PROMPT))
                .forEach(afterPrompt::set);
        isCall = IntStream.range(start, start + words.size())
                .anyMatch(i -> line.has(i, TokenLine.ARGUMENT)
                        && !line.is(i - 1, WordMeaning.DISK)
                        && !line.is(i - 1, WordMeaning.PEG));
    }

    /** Counts one more occurrence, and returns its numbers packed into an int. */
    int record(TokenLine line, int start, int lineNumber, int index) {
        int packed = 0;
        for (int i = 0; i < numbers.size(); i++) {
            int value = line.value(start + numbers.get(i).position);
            numbers.get(i).record(value, count == 0, index + 1);
            packed |= Math.min(LARGE, value) << (8 * i);
        }
        firstIndex = count == 0 ? index : firstIndex;
        lastIndex = index;
        lastLine = lineNumber;
        count++;
        return packed;
    }

    int pegs() {
        return pegPositions.size();
    }

    /** Whether every occurrence names the same peg twice. */
    boolean namesAPegTwice() {
        return combinations.stream().allMatch(packed -> {
            IntStream named = IntStream.range(0, pegs()).map(slot -> packed >> (2 * slot) & 3);
            return named.distinct().count() < pegs();
        });
    }

    boolean hasTwoOrThreePegs() {
        return pegs() == 2 || pegs() == 3;
    }

    boolean has(WordMeaning meaning) {
        return words.stream().anyMatch(word -> word.is(meaning));
    }

    boolean hasDirection() {
        return words.stream().anyMatch(Word::isDirection);
    }

    boolean isBare() {
        return words.stream().allMatch(word -> word == Word.PEG || word == Word.NUMBER);
    }

    /** Whether it gives a number of disks, as in "3 disks". Titles and calls do that, and moves do not. */
    boolean countsDisks() {
        return IntStream.range(1, words.size())
                .anyMatch(i -> words.get(i).is(WordMeaning.DISKS) && words.get(i - 1) == Word.NUMBER);
    }

    /** How many of its words are neither usual in a move nor in the other template. */
    long wordsNotIn(LineTemplate other) {
        return words.stream()
                .filter(word -> !word.isMoveWord() && !other.words.contains(word))
                .distinct()
                .count();
    }

    boolean endsWith(LineTemplate other) {
        return words.size() > other.words.size()
                && words.subList(words.size() - other.words.size(), words.size())
                        .equals(other.words);
    }
}

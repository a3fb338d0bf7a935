package hanoi.moves.text;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line as words, numbers and arrows, with what is known of the punctuation before each. Some tokens get marked as
 * pegs. The arrays are used again for the next line, since a list may have a million moves on one.
 */
final class TokenLine {
    static final int CAPITAL = 1;
    /** The token comes after a colon, a question mark or an equals sign. */
    static final int AFTER_PROMPT = 2;
    /** The token comes after a full stop or a closing bracket, as in "3. A to C". */
    static final int AFTER_STOP = 4;

    static final int IN_BRACKETS = 8;
    /** The token comes straight after a name and a bracket, like a call's first argument. */
    static final int ARGUMENT = 16;

    static final int AFTER_COMMA = 32;
    static final int NO_PEG = -1;

    private static final int HUGE_LINE_TOKENS = 500_000;
    private static final int MAX_GROWTH = 16;

    /** Whether it has the bars, brackets or wide gaps of a drawing. */
    boolean isDrawing;

    /** The line's template. It is cached for lines that are kept and not used again for other text. */
    @Nullable
    LineTemplate template;

    private Word[] words = new Word[16];
    private int[] values = new int[16];
    private byte[] flags = new byte[16];
    private byte[] pegs = new byte[16];
    private int size;

    void clear() {
        size = 0;
        template = null;
        isDrawing = false;
    }

    void add(Word word, int value, int tokenFlags) {
        if (size == words.length) {
            growTo(size + size / 2);
        }
        words[size] = word;
        values[size] = value;
        flags[size] = (byte) tokenFlags;
        pegs[size++] = NO_PEG;
    }

    /**
     * Gives a huge line its room in one step, judging by how many of its characters made the tokens so far. Growing
     * in many steps takes nearly twice the memory.
     */
    void prepareForTheRest(int charactersRead, int allCharacters) {
        if (size == words.length && size >= HUGE_LINE_TOKENS) {
            double expected = 1.05 * size * allCharacters / charactersRead;
            growTo((int) Math.min(expected, (double) MAX_GROWTH * size));
        }
    }

    private void growTo(int room) {
        words = Arrays.copyOf(words, room);
        values = Arrays.copyOf(values, room);
        flags = Arrays.copyOf(flags, room);
        pegs = Arrays.copyOf(pegs, room);
    }

    TokenLine copy() {
        TokenLine copy = new TokenLine();
        copy.isDrawing = isDrawing;
        copy.words = words.clone();
        copy.values = values.clone();
        copy.flags = flags.clone();
        copy.pegs = pegs.clone();
        copy.size = size;
        return copy;
    }

    int size() {
        return size;
    }

    Word word(int index) {
        return words[index];
    }

    /** The word, or {@link Word#PEG} for any peg. */
    Word masked(int index) {
        return pegs[index] == NO_PEG ? words[index] : Word.PEG;
    }

    List<Word> masked(int from, int to) {
        Word[] masked = new Word[to - from];
        Arrays.setAll(masked, i -> masked(from + i));
        return List.of(masked);
    }

    boolean isNumber(int index) {
        return index >= 0 && index < size && masked(index) == Word.NUMBER;
    }

    boolean is(int index, WordMeaning meaning) {
        return index >= 0 && index < size && masked(index).is(meaning);
    }

    int value(int index) {
        return values[index];
    }

    boolean has(int index, int flag) {
        return index < size && (flags[index] & flag) != 0;
    }

    /** Which of the three pegs a token names, or {@link #NO_PEG}. */
    int peg(int index) {
        return pegs[index];
    }

    void mark(int index, int peg) {
        pegs[index] = (byte) peg;
    }

    void unmark() {
        template = null;
        Arrays.fill(pegs, 0, size, (byte) NO_PEG);
    }

    int[] pegPositions() {
        return positionsOf(Word.PEG);
    }

    int[] numberPositions() {
        return positionsOf(Word.NUMBER);
    }

    private int[] positionsOf(Word word) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            count += masked(i) == word ? 1 : 0;
        }
        int[] places = new int[count];
        for (int i = 0, found = 0; found < count; i++) {
            if (masked(i) == word) {
                places[found++] = i;
            }
        }
        return places;
    }
}

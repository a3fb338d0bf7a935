package hanoi.moves.text;

import java.util.Collections;
import java.util.Locale;
import java.util.Set;

/** A word of one text, or a placeholder in a template. Each word has one instance, so {@code ==} compares them. */
final class Word {
    static final Word NUMBER = new Word("#", "#");
    static final Word PEG = new Word("peg", "peg", Set.of());
    static final Word RIGHT = new Word("->", "->");
    static final Word LEFT = new Word("<-", "<-");

    /** In lower case. */
    final String key;

    private final String spelling;
    private final Set<WordMeaning> meanings;
    private int capitalsAhead;

    Word(String key, String spelling) {
        this(key, spelling, WordMeaning.of(key));
    }

    private Word(String key, String spelling, Set<WordMeaning> meanings) {
        this.key = key;
        this.spelling = spelling;
        this.meanings = meanings;
    }

    void seenAsPeg(boolean capital) {
        capitalsAhead += capital ? 1 : -1;
    }

    /** As it was first written; a letter, in the case that it mostly has as a peg. */
    String spelling() {
        if (!isLetter()) {
            return spelling;
        }
        return capitalsAhead >= 0 ? key.toUpperCase(Locale.ROOT) : key;
    }

    boolean is(WordMeaning meaning) {
        return meanings.contains(meaning);
    }

    boolean isArrow() {
        return this == RIGHT || this == LEFT;
    }

    /** Whether this is a word of the text, not a placeholder. */
    boolean isText() {
        return this != NUMBER && this != PEG && !isArrow();
    }

    boolean isLetter() {
        return isText() && key.length() == 1 && key.charAt(0) < 0x500 && Character.isLetter(key.charAt(0));
    }

    /** Whether it tells which way a disk goes. */
    boolean isUnknown() {
        return meanings.isEmpty();
    }

    boolean isDirection() {
        return isArrow() || !Collections.disjoint(meanings, WordMeaning.DIRECTIONS);
    }

    /** Whether it is a usual word in moves, such as "move" or "disk". */
    boolean isMoveWord() {
        return !isText()
                || isDirection()
                || !Collections.disjoint(meanings, WordMeaning.MOVE_PARTS)
                || key.equals("the");
    }

    @Override
    public String toString() {
        return key;
    }
}

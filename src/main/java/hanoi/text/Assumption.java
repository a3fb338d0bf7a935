package hanoi.text;

/** Something that a submission did not say, and what we assumed. It is shown beside the result. */
public interface Assumption {
    String sentence();

    /** An assumption that is only a sentence, because no code needs to check its type. */
    record Plain(String sentence) implements Assumption {}

    static Assumption of(String sentence) {
        return new Plain(sentence);
    }
}

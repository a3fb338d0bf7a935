package hanoi.text;

/** Something that a submission did not say, and what we assumed. It is shown beside the result. */
public interface Assumption {
    String sentence();

    /** One that no code has to tell apart from the others. */
    record Plain(String sentence) implements Assumption {}

    static Assumption of(String sentence) {
        return new Plain(sentence);
    }
}

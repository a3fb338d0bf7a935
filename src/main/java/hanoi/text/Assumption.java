package hanoi.text;

/** Something that a submission did not say, and what we assumed. It is shown beside the result. */
public interface Assumption {
    String sentence();
}

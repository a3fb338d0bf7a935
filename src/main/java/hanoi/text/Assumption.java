package hanoi.text;

/** Something that a submission left open, and how we settled it. Each is shown beside the result that rests on it. */
public interface Assumption {
    String sentence();
}

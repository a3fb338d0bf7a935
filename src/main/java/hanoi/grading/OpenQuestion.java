package hanoi.grading;

import hanoi.text.Words;

/**
 * A difference from the model that the teacher accepts or rejects, once for all the answers that have it.
 *
 * @param variant empty if all differences of this kind are one question. Otherwise it tells the questions apart
 * @param example a sentence on one case that has the difference
 */
public record OpenQuestion(String method, Leeway kind, String variant, String example) {
    /** It is the same for all answers with this difference, and is saved in the review. */
    public String key() {
        return method + "." + Words.of(kind) + (variant.isEmpty() ? "" : "." + variant);
    }

    public String inWords() {
        return (kind.description() + ". " + example).strip();
    }
}

package hanoi.grading.reference;

import hanoi.grading.Leeway;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Other words are no longer just wording where the words are the result, as with "yes" and "no". Only all the cases together show that. */
final class WordingCheck {
    private WordingCheck() {}

    /** The phrases that the model and the answer print in one case. */
    private record Phrases(int place, Set<String> model, Set<String> own) {}

    /** Makes the cases wrong whose words cannot be a translation of the model's. */
    static void mendIn(List<TriedCase> cases, OwnWords modelsWords, OwnWords ownWords) {
        List<Phrases> all = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            for (Difference difference : cases.get(i).differences()) {
                if (difference.leeway().equals(Optional.of(Leeway.WORDING))) {
                    all.add(new Phrases(
                            i,
                            modelsWords.read(difference.texts().expected()).phrases(),
                            ownWords.read(difference.texts().got()).phrases()));
                }
            }
        }
        if (all.isEmpty()) {
            return;
        }
        Set<Set<String>> ofModel = cases.stream()
                .map(each -> modelsWords.read(each.texts().expected()).phrases())
                .collect(Collectors.toSet());
        for (Phrases one : all) {
            TriedCase tried = cases.get(one.place());
            boolean saysAnotherCasesWords = !one.own().equals(one.model()) && ofModel.contains(one.own());
            boolean isMixedUp = all.stream()
                    .anyMatch(other ->
                            one.model().equals(other.model()) != one.own().equals(other.own()));
            boolean hasOnlyWords = modelsWords.read(tried.texts().expected()).values(false).stream()
                    .allMatch(OwnWords.tokensOf(tried.call().arguments())::contains);
            if (ofModel.size() > 1) {
                boolean isWrong = hasOnlyWords && (saysAnotherCasesWords || isMixedUp);
                cases.set(
                        one.place(),
                        tried.withDifferences(
                                difference -> isWrong ? difference.plainlyWrong() : difference.particular()));
            }
        }
    }
}

package hanoi.questions.predict;

import hanoi.puzzle.Peg;
import hanoi.questions.Question;
import hanoi.trace.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One of Predict's questions, to be answered by choosing. It is for a web page, which cannot judge a typed answer.
 *
 * @param choices for each blank, its answer and a few wrong ones. A blank with only its answer is given
 */
public record ChoicePrompt(Prompt prompt, List<List<String>> choices) {
    private static final int MAX_CHOICES = 4;
    /** A misconception explains one or two wrong blanks. */
    private static final int MAX_WRONG_BLANKS = 2;

    private static final String NUMBER = "-?\\d{1,18}";

    /** The wrong choices are the answers of the questions nearby. A question that has none is left out. */
    public static List<ChoicePrompt> of(List<Prompt> prompts) {
        List<ChoicePrompt> all = new ArrayList<>();
        for (int i = 0; i < prompts.size(); i++) {
            int here = i;
            Prompt prompt = prompts.get(i);
            List<Prompt> nearestFirst = IntStream.range(0, prompts.size())
                    .boxed()
                    .sorted(Comparator.comparingInt(other -> Math.abs(other - here)))
                    .map(prompts::get)
                    .filter(other -> other.topic() == prompt.topic())
                    .toList();
            List<List<String>> choices = IntStream.range(0, prompt.blanks().size())
                    .mapToObj(blank -> choicesFor(prompt, blank, nearestFirst))
                    .toList();
            if (choices.stream().anyMatch(each -> each.size() > 1)) {
                all.add(new ChoicePrompt(prompt, choices));
            }
        }
        return all;
    }

    private static List<String> choicesFor(Prompt prompt, int blank, List<Prompt> others) {
        String answer = prompt.blanks().get(blank).answer();
        String label = prompt.blanks().get(blank).label();
        Set<String> tempting = new LinkedHashSet<>(temptingFor(prompt, blank));
        others.stream()
                .flatMap(other -> other.blanks().stream())
                .filter(other -> other.label().equals(label))
                .forEach(other -> tempting.add(other.answer()));
        if (answer.matches(NUMBER)) {
            long number = Long.parseLong(answer);
            tempting.addAll(List.of(String.valueOf(number + 1), String.valueOf(number == 0 ? 2 : number - 1)));
        } else if (answer.matches("true|false")) {
            tempting.addAll(List.of("true", "false"));
        }
        Stream<String> wrong =
                tempting.stream().filter(text -> !prompt.accepts(withOne(answersOf(prompt), blank, text)));
        Comparator<String> asNumbers =
                Comparator.comparingLong(text -> text.matches(NUMBER) ? Long.parseLong(text) : 0);
        return Stream.concat(Stream.of(answer), wrong.limit(MAX_CHOICES - 1))
                .sorted(asNumbers.thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /** What the usual mistakes lead to: the call that has just ended or the line that made it, and a peg in another's place. */
    private static List<String> temptingFor(Prompt prompt, int blank) {
        Step step = prompt.step();
        if (prompt.topic() == Prompt.Topic.RESUME) {
            return List.of(String.valueOf(
                    blank == 0
                            ? step.running().call().number()
                            : step.stack().get(step.depth() - 1).line()));
        }
        List<String> pegs = prompt.run().game().stream()
                .flatMap(game -> Stream.of(Peg.values()).map(game.puzzle().names()::of))
                .toList();
        String answer = prompt.blanks().get(blank).answer();
        return pegs.contains(answer) && !answer.matches(NUMBER) ? pegs : List.of();
    }

    public List<String> answers() {
        return answersOf(prompt);
    }

    /** What to say to each wrong answer that we recognise. A key has the index of the choice in each blank. */
    public Map<List<Integer>, String> misconceptions() {
        Set<List<String>> tried = new LinkedHashSet<>(List.of(answers()));
        for (int round = 0; round < MAX_WRONG_BLANKS; round++) {
            for (List<String> earlier : List.copyOf(tried)) {
                for (int blank = 0; blank < choices.size(); blank++) {
                    for (String choice : choices.get(blank)) {
                        tried.add(withOne(earlier, blank, choice));
                    }
                }
            }
        }
        Map<List<Integer>, String> found = new LinkedHashMap<>();
        tried.forEach(chosen -> prompt.mistakeIn(chosen).ifPresent(words -> found.put(indexesOf(chosen), words)));
        return found;
    }

    public List<Integer> indexesOf(List<String> chosen) {
        return IntStream.range(0, chosen.size())
                .mapToObj(blank -> choices.get(blank).indexOf(chosen.get(blank)))
                .toList();
    }

    private static List<String> answersOf(Prompt prompt) {
        return prompt.blanks().stream().map(Question.Blank::answer).toList();
    }

    private static List<String> withOne(List<String> answers, int blank, String text) {
        List<String> changed = new ArrayList<>(answers);
        changed.set(blank, text);
        return changed;
    }
}

package hanoi.source.call;

import hanoi.source.Lexemes;
import hanoi.source.syntax.CaseCall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Calls like a given one, on new values: other numbers, other letters, other pegs. They may lie outside the method's task, so a caller
 * must run them. Version codes depend on their order.
 */
public final class OtherCalls {
    private static final int TRIES_PER_CALL = 8;
    private static final int SMALL = 12;
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.\\[])\\d{1,9}(?![\\w.])");
    private static final String PEG = "'\\w'|\"[A-Z]\\w*\"";

    private static final List<String> WORDS = List.of(
            ("to up go me ox cat dog sun map red fox lamp fish rock wind star jump plant house tiger cloud brick mouse "
                            + "planet garden silver jungle market pencil monster picture kingdom thunder blanket dolphin")
                    .split(" ", -1));

    private OtherCalls() {}

    /** Up to {@code count} different ones, and never the call itself. It must be written as {@code name(arguments)}. */
    public static List<String> like(String call, int count) {
        int open = call.indexOf('(');
        if (!call.matches("(?s)[\\w.]+\\(.*\\)") || Lexemes.blanked(call).matches("(?s).*\\)\\s*\\..*")) {
            return List.of();
        }
        List<String> own = CaseCall.split(call.substring(open + 1, call.length() - 1));
        Random random = new Random(1);
        return Stream.generate(() -> varied(own, random))
                .limit((long) TRIES_PER_CALL * count)
                .filter(arguments -> !arguments.equals(own))
                .distinct()
                .limit(count)
                .map(arguments -> call.substring(0, open + 1) + String.join(", ", arguments) + ")")
                .toList();
    }

    private static List<String> varied(List<String> own, Random random) {
        List<String> pegs =
                new ArrayList<>(own.stream().filter(each -> each.matches(PEG)).toList());
        if (pegs.size() == 3) {
            return own.stream()
                    .map(each -> each.matches(PEG) ? pegs.remove(random.nextInt(pegs.size())) : each)
                    .toList();
        }
        // Numbers beside a list or a word are its indexes, so they stay.
        if (own.stream().anyMatch(OtherCalls::holdsNumbers)) {
            return withOtherItems(rearranged(own, random), random);
        }
        if (own.stream().anyMatch(each -> each.matches("\"[a-z]{2,}\""))) {
            return withOtherLetters(own, random);
        }
        return own.stream()
                .map(each -> each.matches("[1-9]\\d{0,8}") ? numberLike(Integer.parseInt(each), random) : each)
                .toList();
    }

    private static boolean holdsNumbers(String argument) {
        return argument.matches("(?s)(\\{|\\[|new ).*")
                && !argument.matches("(?s).*[\"'].*")
                && NUMBER.matcher(argument).find();
    }

    /** A list that is not sorted is shuffled, and a key that is in a list becomes another of its items. */
    private static List<String> rearranged(List<String> own, Random random) {
        String list = own.stream()
                .filter(each -> each.matches("\\{\\d{1,9}(, \\d{1,9})+}"))
                .findFirst()
                .orElse("{}");
        List<Integer> items = NUMBER.matcher(list)
                .results()
                .map(found -> Integer.valueOf(found.group()))
                .collect(Collectors.toCollection(ArrayList::new));
        List<Integer> keys = items.stream().filter(item -> item > items.size()).toList();
        for (int i = items.equals(items.stream().sorted().toList()) ? 0 : items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, random.nextInt(i + 1));
        }
        String shuffled = items.stream().map(String::valueOf).collect(Collectors.joining(", ", "{", "}"));
        return own.stream()
                .map(each -> each.equals(list) ? shuffled : each)
                .map(each -> keys.stream().map(String::valueOf).anyMatch(each::equals)
                        ? String.valueOf(keys.get(random.nextInt(keys.size())))
                        : each)
                .toList();
    }

    /** The new items are in the same order of size, so a sorted list stays sorted, and a key stays in it or out of it. */
    private static List<String> withOtherItems(List<String> own, Random random) {
        List<Integer> items = own.stream()
                .filter(OtherCalls::holdsNumbers)
                .flatMap(each -> NUMBER.matcher(each).results())
                .map(found -> Integer.valueOf(found.group()))
                .toList();
        Predicate<String> isData =
                each -> holdsNumbers(each) || (each.matches("\\d{1,9}") && Integer.parseInt(each) > items.size());
        TreeSet<Integer> all = new TreeSet<>(items);
        own.stream()
                .filter(isData)
                .filter(each -> each.matches("\\d+"))
                .map(Integer::valueOf)
                .forEach(all::add);
        Map<Integer, Integer> others = new HashMap<>();
        int stride = Math.max(3, Math.min(SMALL, 2 * (all.last() / all.size())));
        int next = 0;
        for (int item : all) {
            next += item == 0 ? 0 : 1 + random.nextInt(stride);
            others.put(item, next);
        }
        return own.stream()
                .map(each -> isData.test(each)
                        ? NUMBER.matcher(each)
                                .replaceAll(found -> String.valueOf(others.get(Integer.valueOf(found.group()))))
                        : each)
                .toList();
    }

    /** Letters that were alike stay alike, so a palindrome stays one, and a letter that is looked for is found as often. */
    private static List<String> withOtherLetters(List<String> own, Random random) {
        Predicate<String> hasLetters = each -> each.matches("\"[a-z]+\"|'[a-z]'");
        String letters = own.stream()
                .filter(hasLetters)
                .flatMapToInt(String::chars)
                .filter(Character::isLetter)
                .distinct()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        List<String> fitting =
                WORDS.stream().filter(word -> word.length() == letters.length()).toList();
        if (fitting.isEmpty()) {
            return own;
        }
        String word = fitting.get(random.nextInt(fitting.size()));
        return own.stream()
                .map(each -> hasLetters.test(each)
                        ? each.chars()
                                .mapToObj(sign -> Character.toString(
                                        Character.isLetter(sign) ? word.charAt(letters.indexOf(sign)) : sign))
                                .collect(Collectors.joining())
                        : each)
                .toList();
    }

    private static String numberLike(int number, Random random) {
        if (number <= SMALL) {
            return String.valueOf(Math.max(2, number - 2 + random.nextInt(6)));
        }
        return String.valueOf(number - number / 3 + random.nextInt(2 * (number / 3) + 1));
    }
}

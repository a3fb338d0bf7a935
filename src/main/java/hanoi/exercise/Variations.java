package hanoi.exercise;

import hanoi.source.Lexemes;
import hanoi.source.syntax.CaseCall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes more cases like the stated ones, the same each time. They may lie outside the task, so they keep what all the stated
 * cases have in common: their range of values, their order, and the lengths that an index may depend on.
 */
public final class Variations {
    private static final int TRIES_PER_CASE = 4;
    private static final int SMALL = 6;
    private static final int LARGE = 30;
    private static final Pattern WORD = Pattern.compile("\"[a-z]+\"");
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,9}");
    private static final Pattern POSITIVE_LIST = Pattern.compile("(?:new \\w+\\[] *)?\\{[\\d, ]+}");
    private static final Pattern GRID_ROW = Pattern.compile("\\{([^{}]*+)}");
    private static final Pattern PLAIN_STRING = Pattern.compile("\"[ !#-\\[\\]-~]*+\"");
    private static final Pattern ITEM =
            Pattern.compile(Lexemes.LITERAL + "|(?<![\\w.])-?\\d[\\w.]*+|\\btrue\\b|\\bfalse\\b");

    private final List<CaseCall> stated;
    private final TaskWords task;
    private final boolean treesHaveNoOrder;

    /** For each stated case, its arguments and then its receiver. */
    private final List<List<String>> rows = new ArrayList<>();

    private final Random random = new Random(1);

    /** {@code treesHaveNoOrder} says that some stated tree is no search tree, so that its values may be moved. */
    public Variations(List<CaseCall> stated, TaskWords task, boolean treesHaveNoOrder) {
        this.task = task;
        this.treesHaveNoOrder = treesHaveNoOrder;
        this.stated = stated;
        for (CaseCall call : stated) {
            List<String> row = CaseCall.split(call.arguments());
            // A small long needs no L, and is then varied as an int is.
            row.replaceAll(argument -> argument.replaceFirst("^(-?\\d{1,9})L$", "$1"));
            row.add(call.receiver());
            if (rows.isEmpty() || row.size() == rows.get(0).size()) {
                rows.add(row);
            }
        }
    }

    /** More inputs for a main, if each stated one is the same number of whole numbers. */
    public static List<String> ofInputs(List<String> stated, TaskWords task, int count) {
        List<List<String>> numbers = stated.stream()
                .map(input -> List.of(input.strip().split("\\s+", -1)))
                .toList();
        if (numbers.stream()
                .anyMatch(row ->
                        row.size() != numbers.get(0).size() || !row.stream().allMatch(WHOLE.asMatchPredicate()))) {
            return List.of();
        }
        List<CaseCall> calls = numbers.stream()
                .map(row -> new CaseCall("", String.join(", ", row)))
                .toList();
        List<CaseCall> made = new ArrayList<>(new Variations(calls, task, false).make(count));
        task.leastOfFirst().ifPresent(least -> made.add(calls.get(0).withArgument(0, String.valueOf(least))));
        return made.stream()
                .map(call -> withItems(stated.get(0), CaseCall.split(call.arguments())))
                .toList();
    }

    /** Calls just past the stated ones, where those are so small that a wrong rule may fit them too; and words of one letter. */
    public List<CaseCall> edges() {
        List<CaseCall> calls = new ArrayList<>();
        List<String> first = rows.get(0);
        if (first.size() == 2 && isNumbers(0)) {
            int most = column(0).stream().mapToInt(Integer::parseInt).max().orElseThrow();
            IntStream.rangeClosed(most + 1, Math.min(most + 2, SMALL))
                    .forEach(next -> calls.add(callOf(first).withArgument(0, String.valueOf(next))));
        }
        for (List<String> row : task.saysDistinct() ? List.<List<String>>of() : rows) {
            String letter = row.stream()
                    .filter(WORD.asMatchPredicate())
                    .map(word -> word.substring(1, 2))
                    .findFirst()
                    .orElse("");
            List<String> changed = new ArrayList<>(row);
            changed.replaceAll(
                    argument -> WORD.matcher(argument).matches() ? argument.replaceAll("\\w", letter) : argument);
            calls.add(callOf(changed));
        }
        return calls;
    }

    /** The same call with each of its numbers in turn a little less, for a call that is refused because a number is too small. */
    public static List<CaseCall> below(CaseCall refused) {
        List<String> arguments = CaseCall.split(refused.arguments());
        return IntStream.range(0, arguments.size())
                .filter(i -> arguments.get(i).matches("0|-\\d{1,8}"))
                .mapToObj(i -> refused.withArgument(i, String.valueOf(Integer.parseInt(arguments.get(i)) - 3)))
                .toList();
    }

    /** The stated calls with their lists of positive numbers made negative. */
    public List<CaseCall> negated() {
        List<CaseCall> calls = new ArrayList<>();
        for (List<String> row : rows) {
            List<String> changed = new ArrayList<>(row);
            changed.replaceAll(argument ->
                    POSITIVE_LIST.matcher(argument).matches() ? argument.replaceAll("\\d+", "-$0") : argument);
            if (!changed.equals(row)) {
                calls.add(callOf(changed));
            }
        }
        return calls;
    }

    private static CaseCall callOf(List<String> row) {
        return new CaseCall(row.get(row.size() - 1), String.join(", ", row.subList(0, row.size() - 1)));
    }

    /** The calls that have only small numbers, with large ones in their place. They show how a method's work grows. */
    public static List<CaseCall> larger(List<CaseCall> stated) {
        List<CaseCall> larger = new ArrayList<>();
        for (CaseCall call : stated) {
            List<String> numbers = CaseCall.split(call.arguments());
            if (!numbers.isEmpty() && numbers.stream().allMatch(WHOLE.asMatchPredicate())) {
                int most = numbers.stream().mapToInt(Integer::parseInt).max().orElseThrow();
                if (most > 1 && most < LARGE) {
                    larger.add(new CaseCall(
                            call.receiver(),
                            numbers.stream()
                                    .map(each -> String.valueOf(Long.parseLong(each) * LARGE / most))
                                    .collect(Collectors.joining(", "))));
                }
            }
        }
        return larger;
    }

    /** At most this many, and none that is stated. */
    public List<CaseCall> make(int count) {
        Set<CaseCall> made = new LinkedHashSet<>();
        for (int tries = 0; tries < TRIES_PER_CASE * count && made.size() < count; tries++) {
            List<String> row = new ArrayList<>(rows.get(tries % rows.size()));
            for (int column = 0; column < row.size(); column++) {
                row.set(column, varied(row.get(column), column));
            }
            CaseCall call = callOf(row);
            if (keepsOrderOfNumbers(row) && !rows.contains(row) && !stated.contains(call)) {
                made.add(call);
            }
        }
        return List.copyOf(made);
    }

    private List<String> column(int index) {
        return rows.stream().map(row -> row.get(index)).toList();
    }

    private boolean isNumbers(int column) {
        return column(column).stream().allMatch(WHOLE.asMatchPredicate());
    }

    /** Where one number is never more than another, as with lo and hi, that stays so. */
    private boolean keepsOrderOfNumbers(List<String> row) {
        int[] numbers = IntStream.range(0, row.size()).filter(this::isNumbers).toArray();
        for (int low : numbers) {
            for (int high : numbers) {
                Predicate<List<String>> inOrder =
                        each -> Integer.parseInt(each.get(low)) <= Integer.parseInt(each.get(high));
                if (rows.stream().allMatch(inOrder) && !inOrder.test(row)) {
                    return false;
                }
            }
        }
        return true;
    }

    private String varied(String argument, int column) {
        if (isNumbers(column)) {
            return mayBeIndex(column) ? argument : numberAmong(column(column));
        }
        if (PLAIN_STRING.matcher(argument).matches()) {
            return variedString(argument, column);
        }
        if (argument.matches("(?s)(new \\w+\\[]\\[] *)?\\{\\s*\\{.*")) {
            return variedGrid(argument, column);
        }
        if (!itemsOf(argument).isEmpty() && itemsOf(argument).stream().allMatch(item -> item.matches("true|false"))) {
            return withItems(
                    argument,
                    itemsOf(argument).stream()
                            .map(item -> String.valueOf(random.nextBoolean()))
                            .toList());
        }
        if (isSequence(argument)) {
            return variedItems(argument, column);
        }
        return treesHaveNoOrder
                        && argument.startsWith("new ")
                        && itemsOf(argument).size() > 1
                ? variedItems(argument, column)
                : argument;
    }

    /** An index goes with the length of its string or list, so neither changes. */
    private boolean mayBeIndex(int column) {
        return isNumbers(column)
                && rows.stream().allMatch(row -> {
                    int longest =
                            row.stream().mapToInt(Variations::lengthOf).max().orElseThrow();
                    return longest >= 0 && Integer.parseInt(row.get(column)) <= longest;
                });
    }

    /** It is -1 for a value that has no length, and very large for one whose length cannot be seen. */
    private static int lengthOf(String argument) {
        if (argument.startsWith("\"")) {
            return argument.length() - 2;
        }
        if (argument.startsWith("{") || argument.startsWith("[")) {
            return argument.contains("\"")
                    ? argument.length()
                    : itemsOf(argument).size();
        }
        return argument.isEmpty() || ITEM.matcher(argument).matches() ? -1 : Integer.MAX_VALUE;
    }

    private boolean mayChangeLength() {
        return IntStream.range(0, rows.get(0).size()).noneMatch(this::mayBeIndex);
    }

    /** A number between the least and the greatest of these. Its number of digits is as likely to be small as large. */
    private String numberAmong(List<String> numbers) {
        IntSummaryStatistics seen = numbers.stream().mapToInt(Integer::parseInt).summaryStatistics();
        long least = seen.getMin() == seen.getMax() && seen.getMax() > 1 ? seen.getMax() / 2 : seen.getMin();
        // A task that has negative numbers has more than the stated ones.
        least = least < 0 ? Math.min(least, -Math.min(seen.getMax(), LARGE / 3)) : least;
        double width = seen.getMax() - least + 1.0;
        double step = random.nextBoolean() ? random.nextDouble() * width : Math.pow(width, random.nextDouble());
        return String.valueOf(Math.min(seen.getMax(), least + (long) step));
    }

    private String variedString(String literal, int column) {
        List<String> letters = new ArrayList<>(
                List.of(literal.substring(1, literal.length() - 1).split("", -1)));
        letters.removeIf(String::isEmpty);
        if (letters.size() < 2) {
            return literal;
        }
        int at = random.nextInt(letters.size());
        switch (random.nextInt(mayChangeLength() ? 5 : 3)) {
            case 0 -> Collections.shuffle(letters, random);
            case 1 -> Collections.swap(letters, at, random.nextInt(letters.size()));
            case 2 -> {
                String all = column(column).stream()
                        .filter(PLAIN_STRING.asMatchPredicate())
                        .collect(Collectors.joining())
                        .replace("\"", "");
                all = all.matches("\\d+") && !task.digits().isEmpty() ? task.digits() : all;
                letters.set(at, String.valueOf(all.charAt(random.nextInt(all.length()))));
            }
            case 3 -> letters.remove(at);
            default -> letters.add(at, letters.get(at));
        }
        return '"' + String.join("", letters) + '"';
    }

    /** A list, or a call or a chain of nodes with three items or more. A tree may have an order that we cannot see. */
    private static boolean isSequence(String argument) {
        String code = Lexemes.blanked(argument);
        boolean hasBranches = code.matches("(?s).*[)}\\]]\\s*,.*|.*\\bnull\\s*,.*");
        return !hasBranches && itemsOf(argument).size() >= (code.endsWith(")") ? 3 : 2);
    }

    private static List<String> itemsOf(String argument) {
        return ITEM.matcher(argument)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private String variedItems(String argument, int column) {
        List<List<String>> lists =
                column(column).stream().map(Variations::itemsOf).toList();
        List<String> pool = lists.stream().flatMap(List::stream).toList();
        boolean areNumbers = pool.stream().allMatch(WHOLE.asMatchPredicate());
        Comparator<String> order = areNumbers ? Comparator.comparingInt(Integer::parseInt) : Comparator.naturalOrder();
        List<String> items = itemsOf(argument);
        String other = areNumbers && random.nextBoolean() ? numberAmong(pool) : pool.get(random.nextInt(pool.size()));
        boolean areSorted = lists.stream()
                .allMatch(list -> list.equals(list.stream().sorted(order).toList()));
        // A search of a sorted list may find any of two equal items.
        boolean areDistinct = task.saysDistinct() || (areSorted && rows.get(0).size() > 2);
        if (!areDistinct && random.nextInt(3) == 0) {
            other = items.get(random.nextInt(items.size()));
        }
        if (areNumbers && !(areDistinct && items.contains(other))) {
            items.set(random.nextInt(items.size()), other);
        }
        if (areSorted) {
            items.sort(order);
        } else if (random.nextBoolean()) {
            Collections.shuffle(items, random);
        }
        return withItems(argument, items);
    }

    /** Exchanges two cells, and may add a row or a column. */
    private String variedGrid(String argument, int column) {
        List<String> cells = itemsOf(argument);
        List<String> gridRows =
                GRID_ROW.matcher(argument).results().map(row -> row.group(1)).toList();
        int width = itemsOf(gridRows.get(0)).size();
        boolean sizesDiffer = column(column).stream()
                        .map(grid -> itemsOf(grid).size())
                        .distinct()
                        .count()
                > 1;
        if (task.saysSquare()
                || width < 2
                || cells.size() != width * gridRows.size()
                || (width == 2 && gridRows.size() > 2)) {
            // A matrix may be symmetric, and a list of pairs may be sorted.
            return argument;
        }
        Collections.swap(cells, random.nextInt(cells.size()), random.nextInt(cells.size()));
        String swapped = withItems(argument, cells);
        if (!sizesDiffer || random.nextBoolean()) {
            return swapped;
        }
        if (random.nextBoolean()) {
            return swapped.substring(0, swapped.lastIndexOf('}')) + ", {" + gridRows.get(0) + "}}";
        }
        return GRID_ROW.matcher(swapped)
                .replaceAll(row -> Matcher.quoteReplacement(
                        "{" + row.group(1) + ", " + itemsOf(row.group(1)).get(0) + "}"));
    }

    private static String withItems(String argument, List<String> items) {
        Iterator<String> next = items.iterator();
        return ITEM.matcher(argument).replaceAll(item -> Matcher.quoteReplacement(next.next()));
    }
}

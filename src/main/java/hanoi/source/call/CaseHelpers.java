package hanoi.source.call;

import hanoi.source.Lexemes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What the cases of a method use from the model's file: its helper methods and fields, and the classes that it imports.
 * The members go into a class of their own, so that they never clash with a student's.
 *
 * @param members the code of each member on one line, by its name, in the order they were written
 * @param shared the fields that the model's method uses too. If a student has one, the cases must use the student's
 * @param fullNames what to write in place of a class's simple name
 */
public record CaseHelpers(Map<String, String> members, Set<String> shared, Map<String, String> fullNames) {
    /** The name of their class starts with this. */
    public static final String CLASS = "Given$";

    public static final CaseHelpers NONE = new CaseHelpers(Map.of(), Set.of(), Map.of());

    /** A name that does not follow a full stop. */
    private static final Pattern NAME = Pattern.compile("(?<![\\w.$])[A-Za-z_][\\w$]*+");

    /** For a student's program, with these fields and types. {@code otherNames} has the student's names for the model's types. */
    CaseHelpers fittedTo(Set<String> fields, Set<String> types, Map<String, String> otherNames) {
        Map<String, String> kept = new LinkedHashMap<>(members);
        kept.keySet().removeIf(name -> shared.contains(name) && fields.contains(name));
        Map<String, String> names = new HashMap<>(fullNames);
        names.putAll(otherNames);
        names.keySet().removeAll(types);
        return new CaseHelpers(kept, Set.of(), names);
    }

    /** Their class, with this number. Empty if there is no member. */
    String declaration(int number) {
        return members.isEmpty() ? "" : " static class " + CLASS + number + " { " + membersAsCode() + " }";
    }

    String membersAsCode() {
        return renamed(String.join(" ", members.values()), fullNames);
    }

    /** A case's code, as it must be written outside the class with this number. */
    String qualified(String code, int number) {
        Map<String, String> names = new HashMap<>(fullNames);
        members.keySet().forEach(name -> names.put(name, CLASS + number + "." + name));
        return renamed(code, names);
    }

    /** The names that some code uses, outside its strings and comments. */
    public static Set<String> namesIn(String code) {
        return NAME.matcher(Lexemes.blanked(code))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    public static String renamed(String code, Map<String, String> names) {
        if (names.isEmpty()) {
            return code;
        }
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Matcher name = NAME.matcher(Lexemes.blanked(code)); name.find(); copied = name.end()) {
            text.append(code, copied, name.start()).append(names.getOrDefault(name.group(), name.group()));
        }
        return text.append(code, copied, code.length()).toString();
    }
}

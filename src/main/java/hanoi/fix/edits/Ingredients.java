package hanoi.fix.edits;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import hanoi.source.Lexemes;
import hanoi.source.call.Signature;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What an edit can be made of at one place of a method: its variables, its own code, the model's, and what is usual. */
final class Ingredients {
    private static final int OWN = 3;
    private static final int MAX_FILLINGS = 6;

    /** The cheapest first. */
    private final List<Snippet> all;

    /** The model's, with the likeliest names and with no spaces. */
    private final Set<String> models = new HashSet<>();

    Ingredients(Map<String, String> scope, EditedMethod method, List<Template> own, ModelCode model) {
        List<Template.Hole> names = method.namesIn(scope);
        Signature user = Signature.of(method.node);
        List<Snippet> found = new ArrayList<>();
        model.templates.get().forEach(template -> found.addAll(template.filledWith(names, user, MAX_FILLINGS)));
        found.stream().filter(each -> each.cost() == 0).forEach(each -> models.add(withoutSpaces(each.text())));
        for (Template template : own) {
            for (Snippet each : template.filledWith(names, user, MAX_FILLINGS)) {
                if (each.cost() == 0 || method.callsItselfIn(each.text())) {
                    found.add(new Snippet(each.text(), each.type(), each.precedence(), each.cost() + OWN));
                }
            }
        }
        scope.forEach((name, type) -> {
            found.add(new Snippet(name, type, Snippet.PRIMARY, 0));
            addPartsOf(name, type, method, found);
            if (user.parameterNames().contains(name)) {
                addTestsOf(name, type, scope, found);
            }
            scope.forEach((other, its) -> addUsesOf(name, type, Map.entry(other, its), found));
            if (method.isField(name)) {
                addChangesOf(name, type, scope, found);
            }
        });
        addCallsThatSkip(method, scope, found);
        Stream.of("0", "1").forEach(number -> found.add(new Snippet(number, "int", Snippet.PRIMARY, 1)));
        found.add(Snippet.usual("-1", "int", Snippet.UNARY));
        Stream.of("true", "false").forEach(value -> found.add(new Snippet(value, "boolean", Snippet.PRIMARY, 1)));
        found.add(Snippet.usual("\"\"", "String", Snippet.PRIMARY));
        found.add(Snippet.usual(method.newList(""), "List<>", Snippet.PRIMARY));
        found.add(Snippet.usual("null", "null", Snippet.PRIMARY));
        found.add(Snippet.usual("System.out.println();", Template.STATEMENT, 0));
        found.sort(Comparator.comparingInt(Snippet::cost));
        Set<String> seen = new HashSet<>();
        all = found.stream()
                .filter(each -> seen.add(withoutSpaces(each.text())))
                .toList();
    }

    /** A recursive call with one argument left as it is: the choice of not taking an item. */
    private static void addCallsThatSkip(EditedMethod method, Map<String, String> scope, List<Snippet> found) {
        for (MethodCallExpr call : method.body().findAll(MethodCallExpr.class, method.recursion::isCall)) {
            boolean isInScope =
                    call.findAll(NameExpr.class).stream().allMatch(name -> scope.containsKey(name.getNameAsString()));
            for (Expression argument : isInScope ? call.getArguments() : List.<Expression>of()) {
                if (argument instanceof BinaryExpr step) {
                    Snippet other = method.with(call, List.of(argument), List.of(method.code.text(step.getLeft())));
                    found.add(Snippet.usual(other.text(), other.type(), other.precedence()));
                }
            }
        }
    }

    static String withoutSpaces(String text) {
        return text.replaceAll("(" + Lexemes.LITERAL + ")|\\s", "$1");
    }

    private static Optional<String> sizeOf(String name, String type) {
        if (type.endsWith("[]")) {
            return Optional.of(name + ".length");
        }
        if (type.startsWith("String")) {
            return Optional.of(name + ".length()");
        }
        return type.startsWith("List<") ? Optional.of(name + ".size()") : Optional.empty();
    }

    private static void addPartsOf(String name, String type, EditedMethod method, List<Snippet> found) {
        sizeOf(name, type).ifPresent(size -> {
            found.add(Snippet.usual(size, "int", Snippet.PRIMARY));
            found.add(Snippet.usual(size + " - 1", "int", Snippet.SUM));
        });
        if (type.endsWith("[]")) {
            found.add(Snippet.usual(name + "[0]", type.substring(0, type.length() - 2), Snippet.PRIMARY));
        } else if (type.equals("String")) {
            found.add(Snippet.usual(name + ".charAt(0)", "char", Snippet.PRIMARY));
            found.add(Snippet.usual(name + ".substring(1)", type, Snippet.PRIMARY));
        }
        if (Types.isWhole(type)) {
            found.add(Snippet.usual("\"\" + " + name, "String", Snippet.SUM));
        } else if (type.matches("List<(List<.*|String>)")) {
            found.add(Snippet.usual(
                    name + ".add(" + (type.endsWith(">>") ? method.newList("") : "\"\"") + ");",
                    Template.STATEMENT,
                    0));
        }
        method.types
                .fieldsOf(type)
                .forEach((field, its) -> found.add(Snippet.usual(name + "." + field, its, Snippet.PRIMARY)));
    }

    /** What one variable usually does with another. */
    private static void addUsesOf(String name, String type, Map.Entry<String, String> other, List<Snippet> found) {
        String its = other.getKey();
        if (other.getValue().equals("int") && type.endsWith("[]")) {
            found.add(Snippet.usual(name + "[" + its + "]", type.substring(0, type.length() - 2), Snippet.PRIMARY));
        } else if (other.getValue().equals("int") && type.equals("String")) {
            found.add(Snippet.usual(name + ".charAt(" + its + ")", "char", Snippet.PRIMARY));
            found.add(Snippet.usual(name + ".substring(" + its + ")", type, Snippet.PRIMARY));
        } else if (type.replace("Integer>", "int>")
                .matches("(List|Set)<" + Pattern.quote(other.getValue().replace("Integer>", "int>")) + ">")) {
            found.add(Snippet.usual(name + ".add(" + its + ");", Template.STATEMENT, 0));
        }
    }

    /** A field that is never changed. */
    private static void addChangesOf(String field, String type, Map<String, String> scope, List<Snippet> found) {
        scope.forEach((other, its) -> {
            if (its.equals(type) && !other.equals(field)) {
                found.add(Snippet.usual(field + " = " + other + ";", Template.STATEMENT, 0));
            }
        });
        if (Types.isWhole(type)) {
            Stream.of("++;", " = 0;")
                    .forEach(change -> found.add(Snippet.usual(field + change, Template.STATEMENT, 0)));
        }
    }

    /** The tests that base cases usually make of a parameter. */
    private static void addTestsOf(String name, String type, Map<String, String> scope, List<Snippet> found) {
        List<String> tests = new ArrayList<>();
        if (Types.isWhole(type)) {
            Stream.of(" == 0", " <= 0", " < 0", " == 1", " <= 1").forEach(test -> tests.add(name + test));
            scope.forEach((other, its) -> {
                sizeOf(other, its).ifPresent(size -> tests.add(name + " >= " + size));
                if (Types.isWhole(its) && !other.equals(name)) {
                    Stream.of(" > ", " >= ").forEach(operator -> tests.add(name + operator + other));
                }
            });
        } else if (Types.isObject(type)) {
            sizeOf(name, type)
                    .ifPresentOrElse(
                            size -> Stream.of(" == 0", " <= 1").forEach(test -> tests.add(size + test)),
                            () -> tests.add(name + " == null"));
        }
        tests.forEach(test -> found.add(Snippet.usual(test, "boolean", Snippet.COMPARISON - 1)));
    }

    List<Snippet> fitting(String type) {
        return all.stream().filter(each -> Types.fits(each.type(), type)).toList();
    }

    List<Snippet> statements() {
        return fitting(Template.STATEMENT);
    }

    /** Those that could be the test of an if. */
    List<Snippet> tests() {
        return fitting("boolean").stream().filter(each -> each.size() > 1).toList();
    }

    boolean isModels(String text) {
        return models.contains(withoutSpaces(text));
    }
}

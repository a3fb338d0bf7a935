package hanoi.fix.edits;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import hanoi.source.call.MethodFinder;
import hanoi.source.call.Signature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The edits of a call: its name, and the order and the number of its arguments. */
final class CallEdits {
    /** Methods of the JDK that are mistaken for each other. */
    private static final List<List<String>> LOOKALIKES = Stream.of(
                    "max min",
                    "print println",
                    "indexOf lastIndexOf",
                    "startsWith endsWith contains equals",
                    "equals equalsIgnoreCase",
                    "toUpperCase toLowerCase",
                    "isUpperCase isLowerCase",
                    "floor ceil",
                    "isDigit isLetter isLetterOrDigit",
                    "add addAll",
                    "peek pop",
                    "addFirst addLast",
                    "MAX_VALUE MIN_VALUE")
            .map(names -> List.of(names.split(" ", -1)))
            .toList();

    private final EditedMethod method;

    CallEdits(EditedMethod method) {
        this.method = method;
    }

    private String text(Node node) {
        return method.code.text(node);
    }

    private void replace(MethodCallExpr call, String text, int cost) {
        method.replace(call, new Snippet(text, "", Snippet.PRIMARY, 0), cost);
    }

    static List<String> lookalikesOf(String name) {
        return LOOKALIKES.stream()
                .filter(names -> names.contains(name))
                .flatMap(List::stream)
                .toList();
    }

    void proposeFor(MethodCallExpr call) {
        List<String> names = method.types
                .declarationOf(call)
                .map(callee -> method.callable().stream()
                        .filter(other -> Template.holeFor(other)
                                .type()
                                .equals(Template.holeFor(callee).type()))
                        .map(MethodDeclaration::getNameAsString)
                        .toList())
                .orElseGet(() -> lookalikesOf(call.getNameAsString()));
        names.forEach(name -> method.replace(call, method.with(call, List.of(call.getName()), List.of(name)), 10));
        exchangeArguments(call);
        moveStep(call);
        if (!method.node.isStatic()
                && method.recursion.isCall(call)
                && call.getScope().map(Expression::isThisExpr).orElse(true)) {
            // It asks itself, and should ask the next node.
            String owner = MethodFinder.ownerOf(method.node).getNameAsString();
            String rest = method.code.file.text().substring(method.code.start(call.getName()), method.code.end(call));
            method.types.fieldsOf(owner).forEach((field, type) -> {
                if (type.replaceFirst("<.*", "").equals(owner)) {
                    method.replace(
                            call, new Snippet(field + "." + rest, "", Snippet.PRIMARY, 0), 11, MistakeKind.ARGUMENT);
                }
            });
        }
        // It calls the method that starts the recursion, and so starts again.
        List<String> parameters = Signature.of(method.node).parameterNames();
        if (method.recursion.isCall(call) && call.getArguments().size() < parameters.size()) {
            Stream<String> all = Stream.concat(
                    call.getArguments().stream().map(this::text),
                    parameters.stream().skip(call.getArguments().size()));
            replace(call, all.collect(Collectors.joining(", ", method.node.getName() + "(", ")")), 12);
        }
        if (call.hasScope() && method.types.declarationOf(call).isEmpty()) {
            addOrDropIndex(call);
        }
    }

    /** The wrong one of two positions goes on, as in {@code f(i + 1, j)} for {@code f(i, j + 1)}. */
    private void moveStep(MethodCallExpr call) {
        for (Expression one : call.getArguments()) {
            for (Expression other : call.getArguments()) {
                if (one instanceof BinaryExpr step
                        && other.isNameExpr()
                        && method.types.of(other).equals(method.types.of(step))) {
                    String moved = method.snippetOf(other)
                            .joined(step.getOperator().asString(), method.snippetOf(step.getRight()))
                            .text();
                    method.replace(
                            call, method.with(call, List.of(one, other), List.of(text(step.getLeft()), moved)), 15);
                }
            }
        }
    }

    private void exchangeArguments(MethodCallExpr call) {
        List<Expression> arguments = call.getArguments();
        List<String> texts = arguments.stream().map(this::text).toList();
        List<String> types = arguments.stream().map(method.types::of).toList();
        int cost = method.recursion.isRecursive(method.node) ? 9 : 12;
        for (int i = 0; i < arguments.size(); i++) {
            for (int j = i + 1; j < arguments.size(); j++) {
                if (types.get(i).equals(types.get(j))) {
                    List<String> swapped = swapped(texts, i, j);
                    method.replace(call, method.with(call, arguments, swapped), cost, MistakeKind.EXCHANGED_ARGUMENTS);
                    for (int k = i + 1; k < arguments.size(); k++) {
                        if (k != j && types.get(i).equals(types.get(k))) {
                            method.replace(
                                    call,
                                    method.with(call, arguments, swapped(swapped, i, k)),
                                    cost + 2,
                                    MistakeKind.EXCHANGED_ARGUMENTS);
                        }
                    }
                }
            }
        }
    }

    /** Some methods of strings and lists can be called with an index or without. */
    private void addOrDropIndex(MethodCallExpr call) {
        String name = call.getNameAsString();
        String on = text(call.getScope().orElseThrow()) + ".";
        List<String> texts = call.getArguments().stream().map(this::text).toList();
        if (name.matches("substring|add|insert") && texts.size() == 2) {
            String start = on + (name.equals("insert") ? "append" : name) + "(";
            texts.subList(name.equals("substring") ? 0 : 1, 2).forEach(kept -> replace(call, start + kept + ")", 14));
        } else if (name.matches("substring|add|append") && texts.size() == 1) {
            for (Snippet index : method.ingredientsAt(call).fitting("int").stream()
                    .filter(each -> each.size() <= 4)
                    .toList()) {
                int cost = 12 + index.size() + index.cost() / 2;
                replace(
                        call,
                        on + (name.equals("append") ? "insert" : name) + "(" + index.text() + ", " + texts.get(0) + ")",
                        cost);
                if (name.equals("substring")) {
                    replace(call, on + name + "(" + texts.get(0) + ", " + index.text() + ")", cost);
                }
            }
        }
    }

    private static List<String> swapped(List<String> texts, int one, int other) {
        List<String> copy = new ArrayList<>(texts);
        Collections.swap(copy, one, other);
        return copy;
    }
}

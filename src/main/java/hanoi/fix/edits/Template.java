package hanoi.fix.edits;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.Statement;
import hanoi.source.call.Signature;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * An expression or a statement with holes for its variables and for the methods that it calls, so that it can be written in
 * another program's names.
 *
 * @param type that of an expression, or {@link #STATEMENT}
 * @param owner the method that it is from
 */
record Template(String text, String type, int precedence, List<Hole> holes, Signature owner) {
    static final String STATEMENT = ";";

    private static final int MAX_TOKENS = 40;
    private static final int COST_OF_ANOTHER_NAME = 2;
    private static final int MAX_OTHER_NAMES = 3;

    /** A method's type is the list of its parameters' types, and then its result's. */
    record Hole(String name, String type) {}

    /** Of every expression that only works something out, and of every statement that declares nothing for later ones. */
    static List<Template> allIn(MethodDeclaration method, Code code, Types types) {
        List<Template> all = new ArrayList<>();
        Signature owner = Signature.of(method);
        for (Node node : method.getBody().orElseThrow().findAll(Node.class)) {
            if (node instanceof Expression expression && isValue(expression, types)) {
                all.add(of(node, types.of(expression), code, types, owner));
            } else if (node instanceof Statement
                    && !(node instanceof BlockStmt)
                    && Types.variablesOf(node).isEmpty()) {
                all.add(of(node, STATEMENT, code, types, owner));
            }
        }
        return all.stream()
                .filter(each -> Snippet.tokensOf(each.text).size() <= MAX_TOKENS)
                .distinct()
                .toList();
    }

    private static boolean isValue(Expression expression, Types types) {
        return !Set.of(Types.UNKNOWN, "void").contains(types.of(expression))
                && !expression.isEnclosedExpr()
                && !expression.isNameExpr()
                && expression
                        .findFirst(UnaryExpr.class, ExpressionEdits::counts)
                        .isEmpty();
    }

    static Template of(Node node, String type, Code code, Types types, Signature owner) {
        List<Hole> holes = new ArrayList<>();
        IdentityHashMap<Node, String> marks = new IdentityHashMap<>();
        node.walk(part -> {
            if (part instanceof NameExpr name && types.inScope(node).containsKey(name.getNameAsString())) {
                marks.put(name, markFor(new Hole(name.getNameAsString(), types.of(name)), holes));
            } else if (part instanceof MethodCallExpr call) {
                types.declarationOf(call)
                        .ifPresent(callee -> marks.put(call.getName(), markFor(holeFor(callee), holes)));
            }
        });
        int precedence = node instanceof Expression expression ? Snippet.precedenceOf(expression) : 0;
        String text = code.textWith(node, marks).replaceAll("(?m)^\\s*//.*\n", "");
        return new Template(
                text.contains("//") ? text : text.replaceAll("\\s*\n\\s*", " "), type, precedence, holes, owner);
    }

    static Hole holeFor(MethodDeclaration method) {
        return new Hole(
                method.getNameAsString(),
                method.getParameters().stream()
                                .map(each -> Types.nameOf(each.getType()))
                                .toList()
                        + Types.nameOf(method.getType()));
    }

    private static String markFor(Hole hole, List<Hole> holes) {
        if (!holes.contains(hole)) {
            holes.add(hole);
        }
        return mark(holes.indexOf(hole));
    }

    private static String mark(int hole) {
        return "hole$" + hole + "$";
    }

    /** The likeliest ways to write it with these variables and methods, inside the method {@code user}. */
    List<Snippet> filledWith(List<Hole> names, Signature user, int most) {
        List<Snippet> all = new ArrayList<>();
        fill(new ArrayList<>(), 0, names, user, all);
        return all.stream()
                .sorted(Comparator.comparingInt(Snippet::cost))
                .limit(most)
                .toList();
    }

    private void fill(List<Hole> chosen, int others, List<Hole> names, Signature user, List<Snippet> all) {
        if (chosen.size() == holes.size()) {
            String filled = text;
            for (int i = 0; i < chosen.size(); i++) {
                filled = filled.replace(mark(i), chosen.get(i).name());
            }
            all.add(new Snippet(filled, type, precedence, others * COST_OF_ANOTHER_NAME));
            return;
        }
        Hole hole = holes.get(chosen.size());
        List<Hole> fitting =
                names.stream().filter(name -> name.type.equals(hole.type)).toList();
        for (Hole name : fitting) {
            int more = others + (fitting.size() == 1 || name.name.equals(likeliestFor(hole, user)) ? 0 : 1);
            if (more <= MAX_OTHER_NAMES && !chosen.contains(name)) {
                chosen.add(name);
                fill(chosen, more, names, user, all);
                chosen.remove(chosen.size() - 1);
            }
        }
    }

    /** If two methods take the same types, their parameters play the same parts, whatever they are called. */
    private String likeliestFor(Hole hole, Signature user) {
        int place = owner.parameterNames().indexOf(hole.name);
        if (!owner.parameterTypes().equals(user.parameterTypes())) {
            return hole.name;
        }
        if (place >= 0) {
            return user.parameterNames().get(place);
        }
        return hole.name.equals(owner.name()) ? user.name() : hole.name;
    }
}

package hanoi.fix.edits;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import hanoi.source.call.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One method of a student's, and the edits that have been proposed for it. */
final class EditedMethod {
    /** What the model has too is likelier to be right. */
    private static final int AGREEMENT = 3;

    /** Nobody means to write {@code lo + lo}, {@code 2 == 0} or {@code n * 1}, though it may pass. */
    private static final Pattern POINTLESS =
            Pattern.compile("(\\w+) *(?:[-+/%<>]|[=!<>]=) *\\1|\\d+ *[=!<>]=? *\\d+|.*([*/] *1|[-+] *0)");

    private static final List<List<String>> OPPOSITES =
            List.of(List.of("left", "right"), List.of("+ 1", "- 1"), List.of("+1", "-1"), List.of("- 1", "- 2"));
    private static final int MAX_VARIANTS = 24;

    final Code code;
    final MethodDeclaration node;
    final Types types;
    final Recursion recursion;
    final List<Edit> edits = new ArrayList<>();

    private final ModelCode model;
    private final List<Template> own;
    private final Map<Map<String, String>, Ingredients> byScope = new HashMap<>();

    EditedMethod(Code code, MethodDeclaration node, Types types, Recursion recursion, ModelCode model) {
        this.code = code;
        this.node = node;
        this.types = types;
        this.recursion = recursion;
        this.model = model;
        own = Template.allIn(node, code, types);
    }

    BlockStmt body() {
        return node.getBody().orElseThrow();
    }

    String resultType() {
        return Types.nameOf(node.getType());
    }

    /** A statement from another method may return something where this one returns nothing, or the other way round. */
    boolean fitsItsResult(String statement) {
        return !statement.contains(resultType().equals("void") ? "return " : "return;");
    }

    /** A new list of these items, with its package unless the source is seen to import that. */
    String newList(String items) {
        boolean isImported = code.file.text().matches("(?s).*(new ArrayList|import java\\.util\\.\\*).*");
        return "new " + (isImported ? "" : "java.util.") + "ArrayList<>(" + items + ")";
    }

    boolean isField(String name) {
        return types.inScope(node).containsKey(name)
                && node.getParameterByName(name).isEmpty();
    }

    boolean callsItselfIn(String text) {
        return text.contains(node.getName() + "(");
    }

    /** The methods of its class, apart from a main. */
    List<MethodDeclaration> callable() {
        return types.methods.stream()
                .filter(other -> !other.getNameAsString().equals("main") && (other.isStatic() || !node.isStatic()))
                .filter(other -> other.getParentNode().orElseThrow().isAncestorOf(node))
                .toList();
    }

    Ingredients ingredientsAt(Node place) {
        return ingredientsFor(types.inScope(place));
    }

    Ingredients ingredientsFor(Map<String, String> scope) {
        return byScope.computeIfAbsent(scope, any -> new Ingredients(scope, this, own, model));
    }

    /** The text of a node with other variables, or with the other link, sign or direction. */
    List<String> variantsOf(Node part) {
        Template template = Template.of(part, Template.STATEMENT, code, types, Signature.of(node));
        List<Snippet> filled = template.filledWith(namesIn(types.inScope(part)), Signature.of(node), MAX_VARIANTS);
        Set<String> variants = new LinkedHashSet<>();
        String own = filled.isEmpty() ? "" : filled.get(0).text();
        for (List<String> pair : OPPOSITES) {
            variants.add(own.replace(pair.get(0), pair.get(1)));
            variants.add(own.replace(pair.get(1), pair.get(0)));
        }
        filled.forEach(other -> variants.add(other.text()));
        variants.remove(own);
        return List.copyOf(variants);
    }

    /** The variables of a scope, and the methods that can be called. */
    List<Template.Hole> namesIn(Map<String, String> scope) {
        List<Template.Hole> names = new ArrayList<>();
        scope.forEach((name, type) -> names.add(new Template.Hole(name, type)));
        callable().forEach(callee -> names.add(Template.holeFor(callee)));
        return names;
    }

    Snippet snippetOf(Expression expression) {
        return new Snippet(code.text(expression), types.of(expression), Snippet.precedenceOf(expression), 0);
    }

    void propose(MistakeKind kind, int cost, Change... changes) {
        edits.add(new Edit(List.of(changes), kind, cost, ""));
    }

    void replace(Expression old, Snippet other, int cost) {
        replace(old, other, cost, kindOf(old, other.text()));
    }

    /** By the smallest expression that holds all that differs. */
    MistakeKind kindOf(Node old, String text) {
        Change core = code.replacing(old, text).narrowed();
        Node place = old
                .findAll(Expression.class, part -> code.start(part) <= core.start() && core.end() <= code.end(part))
                .stream()
                .reduce((outer, inner) -> inner)
                .or(() -> old.findFirst(Expression.class))
                .orElse(null);
        if (place == null) {
            return MistakeKind.VALUE;
        }
        boolean isInItsBrackets =
                recursion.isCall(place) && core.start() > code.start(place) && core.start() < code.end(place);
        return recursion.kindAt(isInItsBrackets ? ((MethodCallExpr) place).getName() : place);
    }

    void replace(Expression old, Snippet other, int cost, MistakeKind kind) {
        String text = other.within(Snippet.neededAt(old));
        Change change = code.replacing(old, text);
        Ingredients ingredients = ingredientsAt(old);
        Node around = old.getParentNode()
                .filter(parent ->
                        parent instanceof Expression && Snippet.tokensOf(text).size() < 3)
                .orElse(old);
        String before = code.text(around);
        String after = Change.applied(List.of(change), code.start(around), code.end(around));
        if (POINTLESS.matcher(after).matches()) {
            return;
        }
        int gain = (ingredients.isModels(after) ? AGREEMENT : 0) - (ingredients.isModels(before) ? AGREEMENT : 0);
        // Of two calls that are alike, the second is more often a copy that was not changed.
        Node call = Stream.<Node>iterate(
                        old,
                        Expression.class::isInstance,
                        part -> part.getParentNode().orElseThrow())
                .filter(recursion::isCall)
                .findFirst()
                .orElse(null);
        boolean comesAgain = call != null
                && code.file.text().substring(code.end(call), code.end(node)).contains(code.text(call));
        propose(kind, cost + other.cost() - gain + (comesAgain ? 1 : 0), change);
    }

    /** The same expression, with other text for one or more of its parts. */
    Snippet with(Expression whole, List<? extends Node> parts, List<String> texts) {
        IdentityHashMap<Node, String> others = new IdentityHashMap<>();
        for (int i = 0; i < parts.size(); i++) {
            others.put(parts.get(i), texts.get(i));
        }
        return new Snippet(code.textWith(whole, others), types.of(whole), Snippet.precedenceOf(whole), 0);
    }
}

package hanoi.source.syntax;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the variables that are positions in an array, a list or a string. {@code a[mid]} makes {@code mid} one, and
 * {@code mid = (lo + hi) / 2} then makes {@code lo} and {@code hi} positions too. {@code hi - lo} is only a length.
 */
public final class IndexVariables {
    private static final Set<String> INDEXING_METHODS = Set.of("get", "set", "charAt", "setCharAt", "substring");

    /** A field has no method. */
    private record Name(String method, String variable) {}

    private record Dimension(Name array, int number) {}

    private final Map<Dimension, Set<Name>> indexes = new HashMap<>();
    /** Links each argument to its parameter, in both directions. */
    private final Map<Name, Set<Name>> passed = new HashMap<>();

    private final Map<Name, Set<Name>> computedFrom = new HashMap<>();
    private final Map<Name, Set<Name>> comparedWith = new HashMap<>();

    public IndexVariables(List<JavaSource> sources) {
        List<MethodDeclaration> methods = new ArrayList<>();
        sources.forEach(source -> methods.addAll(source.tree.findAll(MethodDeclaration.class)));
        for (MethodDeclaration method : methods) {
            new Reader(method, methods).read();
        }
    }

    public boolean isEmpty() {
        return indexes.isEmpty();
    }

    /** The names, among a method's variables and the fields, of the positions in one dimension of an array. */
    public Set<String> of(String method, String array, int dimension) {
        Set<Name> found = new HashSet<>();
        for (Name alias : reached(Set.of(new Name(method, array), new Name("", array)), List.of(passed))) {
            found.addAll(indexes.getOrDefault(new Dimension(alias, dimension), Set.of()));
        }
        found = reached(found, List.of(passed, computedFrom));
        // Only one comparison is followed. Rows and columns are both compared with n, yet they are not the same.
        for (Name index : List.copyOf(found)) {
            reached(comparedWith.getOrDefault(index, Set.of()), List.of(passed)).stream()
                    .filter(name -> !indexesSomeArray(name))
                    .forEach(found::add);
        }
        found.removeIf(name -> !name.method().isEmpty() && !name.method().equals(method));
        return found.stream().map(Name::variable).collect(Collectors.toSet());
    }

    /** In {@code to[k] = from[i]}, {@code k} points only into {@code to}, even if it is compared with {@code i}. */
    private boolean indexesSomeArray(Name name) {
        return indexes.values().stream().anyMatch(names -> names.contains(name));
    }

    private static Set<Name> reached(Set<Name> start, List<Map<Name, Set<Name>>> links) {
        Set<Name> found = new HashSet<>(start);
        Deque<Name> waiting = new ArrayDeque<>(start);
        while (!waiting.isEmpty()) {
            Name name = waiting.pop();
            for (Map<Name, Set<Name>> link : links) {
                link.getOrDefault(name, Set.of()).stream().filter(found::add).forEach(waiting::push);
            }
        }
        return found;
    }

    private static <K> void link(Map<K, Set<Name>> links, K from, Set<Name> to) {
        links.computeIfAbsent(from, key -> new HashSet<>()).addAll(to);
    }

    private static void linkBothWays(Map<Name, Set<Name>> links, Set<Name> some, Set<Name> others) {
        some.forEach(name -> link(links, name, others));
        others.forEach(name -> link(links, name, some));
    }

    /** Collects the links in one method. */
    private final class Reader {
        private final MethodDeclaration method;
        private final List<MethodDeclaration> methods;
        private final Set<String> locals = new HashSet<>();

        Reader(MethodDeclaration method, List<MethodDeclaration> methods) {
            this.method = method;
            this.methods = methods;
        }

        void read() {
            method.getParameters().forEach(parameter -> locals.add(parameter.getNameAsString()));
            method.walk(VariableDeclarator.class, local -> locals.add(local.getNameAsString()));
            method.walk(this::read);
        }

        private void read(Node node) {
            if (node instanceof ArrayAccessExpr access) {
                addIndex(access.getName(), access.getIndex(), 0);
            } else if (node instanceof MethodCallExpr call) {
                readCall(call);
            } else if (node instanceof VariableDeclarator local
                    && local.getInitializer().isPresent()) {
                link(
                        computedFrom,
                        named(local.getNameAsString()),
                        positionsIn(local.getInitializer().get()));
            } else if (node instanceof AssignExpr assign && assign.getOperator() == AssignExpr.Operator.ASSIGN) {
                positionsIn(assign.getTarget())
                        .forEach(name -> link(computedFrom, name, positionsIn(assign.getValue())));
            } else if (node instanceof BinaryExpr test
                    && test.getOperator().asString().matches("[<>]=?|[=!]=")) {
                linkBothWays(comparedWith, positionsIn(test.getLeft()), positionsIn(test.getRight()));
            }
        }

        private void readCall(MethodCallExpr call) {
            if (call.hasScope()
                    && INDEXING_METHODS.contains(call.getNameAsString())
                    && call.getArguments().isNonEmpty()) {
                addIndex(call.getScope().orElseThrow(), call.getArgument(0), 0);
            }
            for (MethodDeclaration callee : methods) {
                if (callee.getName().equals(call.getName())
                        && callee.getParameters().size() == call.getArguments().size()) {
                    for (int i = 0; i < call.getArguments().size(); i++) {
                        Name parameter = new Name(
                                callee.getNameAsString(), callee.getParameter(i).getNameAsString());
                        linkBothWays(passed, Set.of(parameter), positionsIn(call.getArgument(i)));
                    }
                }
            }
        }

        private void addIndex(Expression array, Expression index, int dimension) {
            if (array instanceof ArrayAccessExpr row) {
                addIndex(row.getName(), index, dimension + 1);
            } else if (array instanceof MethodCallExpr row && row.hasScope()) {
                addIndex(row.getScope().orElseThrow(), index, dimension + 1);
            } else if (array instanceof NodeWithSimpleName<?> name) {
                link(indexes, new Dimension(named(name.getNameAsString()), dimension), positionsIn(index));
            }
        }

        /** The variables of a sum that is itself a position. In {@code col - (row - r)}, the rows only give a distance, so it has none. */
        private Set<Name> positionsIn(Expression expression) {
            Map<Name, Double> weights = new HashMap<>();
            boolean isSum = addWeights(expression, 1, weights);
            boolean isMean =
                    weights.values().stream().mapToDouble(weight -> weight).sum() == 1
                            && weights.values().stream().allMatch(weight -> weight >= 0);
            return isSum && isMean ? weights.keySet() : Set.of();
        }

        /** Adds how often each variable counts. False if it is no sum of variables and numbers. */
        private boolean addWeights(Expression expression, double factor, Map<Name, Double> weights) {
            if (expression instanceof NameExpr name) {
                weights.merge(named(name.getNameAsString()), factor, Double::sum);
                return true;
            }
            if (expression instanceof EnclosedExpr brackets) {
                return addWeights(brackets.getInner(), factor, weights);
            }
            if (expression instanceof UnaryExpr unary
                    && unary.getOperator().asString().length() == 2) {
                return addWeights(unary.getExpression(), factor, weights);
            }
            if (!(expression instanceof BinaryExpr sum)) {
                return expression.isIntegerLiteralExpr();
            }
            String right = sum.getRight() instanceof IntegerLiteralExpr number ? number.getValue() : "";
            return switch (sum.getOperator()) {
                case PLUS -> addWeights(sum.getLeft(), factor, weights) && addWeights(sum.getRight(), factor, weights);
                case MINUS ->
                    addWeights(sum.getLeft(), factor, weights) && addWeights(sum.getRight(), -factor, weights);
                case DIVIDE -> right.equals("2") && addWeights(sum.getLeft(), factor / 2, weights);
                case SIGNED_RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT ->
                    right.equals("1") && addWeights(sum.getLeft(), factor / 2, weights);
                default -> false;
            };
        }

        private Name named(String variable) {
            return new Name(locals.contains(variable) ? method.getNameAsString() : "", variable);
        }
    }
}

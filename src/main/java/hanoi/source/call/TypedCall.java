package hanoi.source.call;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ParseResult;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import com.github.javaparser.ast.nodeTypes.NodeWithParameters;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import hanoi.source.TextOffsets;
import hanoi.source.mend.JavaUtil;
import hanoi.source.mend.MendedSource;
import hanoi.source.syntax.JavaSource;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A call that the user typed. It is added to the program, so that the compiler itself reads its arguments. */
public final class TypedCall {
    /** The name of the added method. It makes the call and prints the result. */
    public static final String METHOD = "typed$call";

    private static final String OWN = "$own$";

    private final String text;
    private final Expression parsed;

    private TypedCall(String text, Expression parsed) {
        this.text = text;
        this.parsed = parsed;
    }

    public static Expression parse(String typed) {
        return of(typed).parsed;
    }

    /** Throws a {@link UserError} if the text is no call. */
    public static TypedCall of(String typed) {
        String text = new MendedSource(new SourceFile("", typed.replaceAll("\\R", " ")), false)
                .file()
                .text()
                .strip()
                .replaceFirst("\\s*;$", "");
        ParseResult<Expression> result = JavaSource.parser().parseExpression(ListArguments.marked(text));
        if (!result.isSuccessful()
                || result.getResult()
                        .orElseThrow()
                        .findFirst(MethodCallExpr.class)
                        .isEmpty()) {
            throw new UserError("\"" + text + "\" is not a call.");
        }
        return new TypedCall(text, result.getResult().orElseThrow());
    }

    public String text() {
        return text;
    }

    /** Of each method that it calls, the outermost first. */
    List<String> names() {
        return parsed.findAll(MethodCallExpr.class).stream()
                .map(MethodCallExpr::getNameAsString)
                .toList();
    }

    /**
     * The program with the call in it, once for each method that may be meant, the likeliest first.
     *
     * @param helpers what the call may use from a model solution
     * @throws UserError if none can be
     */
    public Set<List<SourceFile>> waysToAddTo(List<SourceFile> sources, CaseHelpers helpers) {
        List<JavaSource> trees = sources.stream().map(JavaSource::new).toList();
        List<MethodDeclaration> declared =
                trees.stream().flatMap(tree -> tree.methods().stream()).toList();
        int part = IntStream.range(0, names().size())
                .filter(i -> declared.stream()
                        .anyMatch(method -> method.getNameAsString().equals(names().get(i))))
                .findFirst()
                .orElseThrow(() -> new UserError("The program has no method named " + names().get(0) + "."));
        ListArguments lists = new ListArguments(trees);
        List<JavaSource> known = withHelpers(trees, helpers);
        Set<List<SourceFile>> ways = new LinkedHashSet<>();
        for (MethodDeclaration method :
                meantBy(parsed.findAll(MethodCallExpr.class).get(part), declared, lists)) {
            Expression whole = parsed.clone();
            MethodCallExpr call = whole.findAll(MethodCallExpr.class).get(part);
            lists.convert(call, method.getParameters());
            completeTheRest(whole, known);
            // The call itself is of the program's method, even if the helpers have one of that name.
            call.setName(call.getName() + OWN);
            String code = helpers.qualified(whole.toString(), 0).replace(OWN, "");
            int file = IntStream.range(0, trees.size())
                    .filter(i -> trees.get(i).tree.isAncestorOf(method))
                    .findFirst()
                    .orElseThrow();
            // The JDK's method around it, as in System.out.println(f(3)), may return something or not.
            for (boolean isVoid : part == 0
                    ? List.of(whole.isMethodCallExpr() && method.getType().isVoidType())
                    : List.of(false, true)) {
                String added = " %s void %s() throws Throwable { %s; } "
                        .formatted(
                                method.isStatic() || call.hasScope() ? "static" : "",
                                METHOD,
                                (isVoid ? code : "System.out.println((Object) (" + code + "))").replace('\n', ' '));
                List<SourceFile> changed = new ArrayList<>(sources);
                changed.set(file, insertAfter(method, added + helpers.declaration(0), sources.get(file)));
                ways.add(changed);
            }
        }
        return ways;
    }

    private List<MethodDeclaration> meantBy(
            MethodCallExpr call, List<MethodDeclaration> declared, ListArguments lists) {
        List<MethodDeclaration> named = declared.stream()
                .filter(method -> method.getName().equals(call.getName()))
                .toList();
        List<MethodDeclaration> fitting = named.stream()
                .filter(method -> takes(method, call, lists))
                // {1, 2} would fit an array of doubles too.
                .sorted(Comparator.comparing(
                        method -> method.getParameters().toString().matches("(?s).*(double|float|long|Object)\\[.*")))
                .toList();
        if (fitting.isEmpty()) {
            throw new UserError("The call " + text + " does not fit "
                    + named.stream().map(TypedCall::headerOf).collect(joining(" or ")) + ".");
        }
        List<MethodDeclaration> callable = fitting.stream()
                .filter(method -> call.hasScope()
                        || SampleCall.parametersOfItsObject(method).isEmpty())
                .toList();
        if (callable.isEmpty()) {
            throw new UserError(
                    call.getName() + " belongs to an object, which has to be made first, with a value of your own for "
                            + SampleCall.parametersOfItsObject(fitting.get(0)).stream()
                                    .map(Parameter::getNameAsString)
                                    .collect(joining(" and "))
                            + ".");
        }
        return callable;
    }

    private static boolean takes(NodeWithParameters<?> declared, NodeWithArguments<?> call, ListArguments lists) {
        List<Parameter> parameters = declared.getParameters();
        boolean hasVarArgs = parameters.stream().anyMatch(Parameter::isVarArgs);
        return (hasVarArgs || parameters.size() == call.getArguments().size()) && lists.fit(call, parameters);
    }

    private static String headerOf(MethodDeclaration method) {
        return method.getParameters().stream()
                .map(parameter -> parameter.getType() + (parameter.isVarArgs() ? "... " : " ") + parameter.getName())
                .collect(joining(", ", method.getName() + "(", ")"));
    }

    /** The program's sources, after one that declares the helpers, so that a list can be given to a helper too. */
    static List<JavaSource> withHelpers(List<JavaSource> trees, CaseHelpers helpers) {
        if (helpers.members().isEmpty()) {
            return trees;
        }
        JavaSource declared = new JavaSource(new SourceFile("", "class Helpers { " + helpers.membersAsCode() + " }"));
        return Stream.concat(Stream.of(declared), trees.stream()).toList();
    }

    /** Gives a type to the lists in its other calls and constructors, and their package to the classes of java.util. */
    static void completeTheRest(Expression whole, List<JavaSource> trees) {
        ListArguments lists = new ListArguments(trees);
        for (Expression part : whole.findAll(Expression.class, node -> node instanceof NodeWithArguments)) {
            NodeWithArguments<?> call = (NodeWithArguments<?>) part;
            if (call.getArguments().stream().noneMatch(ListArguments::isList)) {
                continue;
            }
            String name = part instanceof ObjectCreationExpr made
                    ? made.getType().getNameAsString()
                    : part.asMethodCallExpr().getNameAsString();
            trees.stream()
                    .flatMap(source -> source.tree.findAll(Node.class).stream())
                    .filter(node -> node instanceof NodeWithParameters<?> declared
                            && node instanceof NodeWithSimpleName<?> named
                            && named.getNameAsString().equals(name)
                            && takes(declared, call, lists))
                    .findFirst()
                    .ifPresent(declared -> lists.convert(call, ((NodeWithParameters<?>) declared).getParameters()));
        }
        if (whole.findFirst(Expression.class, ListArguments::isList).isPresent()) {
            throw new UserError(
                    "A list in braces can be given only to an array or a list of the program's own methods.");
        }
        for (SimpleName name : whole.findAll(SimpleName.class, found -> JavaUtil.has(found.asString()))) {
            Node user = name.getParentNode().orElseThrow();
            boolean standsAlone = user instanceof NameExpr
                    || (user instanceof ClassOrInterfaceType type
                            && type.getScope().isEmpty());
            if (standsAlone && trees.stream().noneMatch(source -> source.declaresType(name.asString()))) {
                name.setIdentifier("java.util." + name);
            }
        }
    }

    /** Insert it beside the method, so that it can call a private one, and on the same line, to keep line numbers. */
    private static SourceFile insertAfter(MethodDeclaration method, String added, SourceFile file) {
        int at = new TextOffsets(file.text()).of(method.getEnd().orElseThrow()) + 1;
        return new SourceFile(
                file.name(), new StringBuilder(file.text()).insert(at, added).toString());
    }
}

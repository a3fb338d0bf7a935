package hanoi.source.call;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithTypeParameters;
import com.github.javaparser.ast.type.TypeParameter;
import hanoi.source.Lexemes;
import hanoi.source.TextOffsets;
import hanoi.source.syntax.CaseCall;
import hanoi.source.syntax.JavaSource;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Adds code to a program that makes the arguments of an exercise's cases. The compiler itself then reads those, with the
 * student's own types. Each added name ends with the number of the method's part of the exercise.
 */
public final class CaseHarness {
    /** The added method that takes a case's index, and returns its arguments. */
    public static final String CASES = "cases$";

    /** The added method that takes a case's index, and returns the object to call the method on. */
    public static final String RECEIVER = "receiver$";

    /** The added method that has the marked method's parameters, and returns their values. */
    public static final String ARGUMENTS = "arguments$";

    /** Values and lists of values, once their strings are blanked. */
    private static final Pattern ONLY_LITERALS = Pattern.compile("(?:[-+\\s,.{}\\[\\]]|\\d\\w*+|true|false|null)*+");

    private final List<SourceFile> sources;
    private final List<JavaSource> trees;
    private final MethodFinder finder;
    private final Set<String> declaredTypes = new HashSet<>();

    /**
     * A student's method, with the code that is to be added after it.
     *
     * @param isConstant whether its body is empty, or uses no variable and no method
     * @param helpers as they are fitted to this program
     */
    public record Found(Signature method, boolean isConstant, CaseHelpers helpers, int file, int end, String code) {}

    public CaseHarness(List<SourceFile> sources, Set<String> askedFor) {
        this.sources = sources;
        trees = sources.stream().map(JavaSource::new).toList();
        finder = new MethodFinder(trees, askedFor);
        trees.forEach(
                source -> source.tree.walk(TypeDeclaration.class, type -> declaredTypes.add(type.getNameAsString())));
    }

    /** Empty if the program lacks the method. Throws a {@link UserError} if it has one that the cases cannot call. */
    public Optional<Found> find(Cases cases, int part) {
        return finder.find(cases).map(method -> {
            int file = IntStream.range(0, trees.size())
                    .filter(i -> trees.get(i).tree.isAncestorOf(method))
                    .findFirst()
                    .orElseThrow();
            int end =
                    new TextOffsets(sources.get(file).text()).of(method.getEnd().orElseThrow()) + 1;
            CaseHelpers helpers = fitted(cases, method);
            return new Found(
                    Signature.of(method),
                    isConstant(method),
                    helpers,
                    file,
                    end,
                    codeFor(cases, method, helpers, part));
        });
    }

    /** The code goes beside its method, so that it can use what is private, and on the same line, to keep line numbers. */
    public List<SourceFile> sourcesWith(Collection<Found> methods) {
        List<SourceFile> changed = new ArrayList<>(sources);
        for (Found found : methods.stream()
                .sorted(Comparator.comparingInt(each -> -each.end()))
                .toList()) {
            SourceFile file = changed.get(found.file());
            changed.set(
                    found.file(),
                    new SourceFile(
                            file.name(),
                            new StringBuilder(file.text())
                                    .insert(found.end(), found.code())
                                    .toString()));
        }
        return changed;
    }

    private static boolean isConstant(MethodDeclaration method) {
        return method.getBody()
                .orElseThrow()
                .findFirst(
                        Expression.class,
                        part -> part instanceof NameExpr || part instanceof MethodCallExpr || part instanceof ThisExpr)
                .isEmpty();
    }

    /** The student's class, and the classes in the method's header, may have other names than the model's. */
    private CaseHelpers fitted(Cases cases, MethodDeclaration method) {
        TypeDeclaration<?> owner = MethodFinder.ownerOf(method);
        Map<String, String> otherNames = new HashMap<>(Map.of(cases.owner(), owner.getNameAsString()));
        List<String> wanted = cases.method().types();
        List<String> own = Signature.of(method).types();
        for (int i = 0; i < wanted.size(); i++) {
            if (declaredTypes.contains(own.get(i))) {
                otherNames.put(wanted.get(i), own.get(i));
            }
        }
        Set<String> fields = owner.getFields().stream()
                .flatMap(field -> field.getVariables().stream())
                .map(VariableDeclarator::getNameAsString)
                .collect(Collectors.toSet());
        return cases.helpers().fittedTo(fields, declaredTypes, otherNames);
    }

    private String codeFor(Cases cases, MethodDeclaration method, CaseHelpers helpers, int part) {
        List<JavaSource> known = TypedCall.withHelpers(trees, helpers);
        String types = method.getParameters().stream()
                .map(each -> each.getType().asString() + (each.isVarArgs() ? "..." : ""))
                .toList()
                .toString();
        boolean hasOwnTypes = !Collections.disjoint(CaseHelpers.namesIn(types), declaredTypes);
        StringBuilder arguments = new StringBuilder();
        StringBuilder receivers = new StringBuilder();
        for (int i = 0; i < cases.calls().size(); i++) {
            CaseCall call = cases.calls().get(i);
            String java = hasOwnTypes
                            || !ONLY_LITERALS
                                    .matcher(Lexemes.blanked(call.arguments()))
                                    .matches()
                    ? helpers.qualified(argumentsOf(call, method, known, part), part)
                    : cases.written()
                            .computeIfAbsent(types + call.arguments(), any -> argumentsOf(call, method, known, part));
            arguments.append(" case " + i + ": return " + java + ";");
            if (!method.isStatic() && !call.receiver().isEmpty()) {
                MethodCallExpr holder =
                        TypedCall.parse("f$(" + call.receiver() + ")").asMethodCallExpr();
                TypedCall.completeTheRest(holder, known);
                receivers.append(" case " + i + ": return "
                        + helpers.qualified(holder.getArgument(0).toString(), part) + ";");
            } else if (!SampleCall.parametersOfItsObject(method).isEmpty()) {
                throw new UserError(
                        method.getName() + " belongs to an object, and the cases do not say how to make one.");
            }
        }
        String chooser = " static %s %s(int case$) throws Throwable { switch (case$) {%s default: return null; } }";
        String code = chooser.formatted("Object[]", CASES + part, arguments)
                + chooser.formatted("Object", RECEIVER + part, receivers)
                + packer(method, part)
                + helpers.declaration(part);
        return code.replaceAll("\\R", " ") + " ";
    }

    private static String argumentsOf(CaseCall call, MethodDeclaration method, List<JavaSource> known, int part) {
        String text = ARGUMENTS + part + "(" + call.arguments() + ")";
        MethodCallExpr parsed = TypedCall.parse(text).asMethodCallExpr();
        ListArguments lists = new ListArguments(known);
        if (!lists.fit(parsed, method.getParameters())) {
            throw new UserError("The cases do not fit " + Signature.of(method).header() + ".");
        }
        lists.convert(parsed, method.getParameters());
        TypedCall.completeTheRest(parsed, known);
        return parsed.toString();
    }

    private static String packer(MethodDeclaration method, int part) {
        List<TypeParameter> generics = new ArrayList<>(method.getTypeParameters());
        if (!method.isStatic() && MethodFinder.ownerOf(method) instanceof NodeWithTypeParameters<?> generic) {
            generics.addAll(generic.getTypeParameters());
        }
        return " static %s Object[] %s(%s) { return new Object[] {%s}; }"
                .formatted(
                        generics.isEmpty()
                                ? ""
                                : generics.stream().map(Node::toString).collect(joining(", ", "<", ">")),
                        ARGUMENTS + part,
                        method.getParameters().stream().map(Node::toString).collect(joining(", ")),
                        method.getParameters().stream()
                                .map(Parameter::getNameAsString)
                                .collect(joining(", ")));
    }
}

package hanoi.source.call;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import hanoi.source.syntax.JavaSource;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The method that is added to a program to run the cases of an exercise. Its first argument is the case's index. It returns the result and then the arguments.
 * With a second argument it makes no call, which shows the arguments as they were before.
 */
public final class CaseHarness {
    private final List<SourceFile> sources;
    private final List<JavaSource> trees;
    private final MethodDeclaration method;

    /** Throws a {@link UserError} if the program has no method that fits. */
    public CaseHarness(List<SourceFile> sources, Signature wanted) {
        this.sources = sources;
        trees = sources.stream().map(JavaSource::new).toList();
        List<MethodDeclaration> all = trees.stream()
                .flatMap(tree -> tree.methods().stream())
                .filter(each -> each.getBody().isPresent())
                .toList();
        method = all.stream()
                .filter(each -> each.getNameAsString().equals(wanted.name())
                        && each.getParameters().size()
                                == wanted.parameterTypes().size())
                .min(Comparator.comparing(each -> !Signature.of(each).hasSameTypes(wanted)))
                .orElseGet(() -> bySignature(all, wanted));
    }

    /** A helper with the same types is called by the method that is meant. Between two others we do not guess. */
    private static MethodDeclaration bySignature(List<MethodDeclaration> all, Signature wanted) {
        List<MethodDeclaration> alike = all.stream()
                .filter(each -> Signature.of(each).hasSameTypes(wanted)
                        && !each.getNameAsString().equals("main"))
                .toList();
        List<MethodDeclaration> outermost = alike.stream()
                .filter(each -> alike.stream().noneMatch(other -> !other.equals(each) && SampleCall.calls(other, each)))
                .toList();
        List<MethodDeclaration> named = outermost.stream()
                .filter(each -> each.getNameAsString().equalsIgnoreCase(wanted.name()))
                .toList();
        List<MethodDeclaration> chosen = named.isEmpty() ? outermost : named;
        if (chosen.size() != 1) {
            throw new UserError("It has no method " + wanted.header()
                    + (alike.isEmpty()
                            ? ", and no other with those types."
                            : ". It is not clear which of these is meant: "
                                    + alike.stream()
                                            .map(MethodDeclaration::getNameAsString)
                                            .collect(Collectors.joining(", "))
                                    + "."));
        }
        return chosen.get(0);
    }

    public Signature found() {
        return Signature.of(method);
    }

    public List<SourceFile> addedFor(List<String> cases) {
        StringBuilder added = new StringBuilder(
                " static Object[] " + TypedCall.METHOD + "(String[] which$) throws Throwable { switch (which$[0]) {");
        for (int i = 0; i < cases.size(); i++) {
            added.append(" case \"" + i + "\": { " + codeFor(cases.get(i)) + " }");
        }
        int file = IntStream.range(0, trees.size())
                .filter(i -> trees.get(i).tree.isAncestorOf(method))
                .findFirst()
                .orElseThrow();
        List<SourceFile> changed = new ArrayList<>(sources);
        changed.set(
                file,
                TypedCall.insertAfter(
                        method, added.toString().replace('\n', ' ') + " } return null; } ", sources.get(file)));
        return changed;
    }

    private String codeFor(String arguments) {
        MethodCallExpr call =
                TypedCall.parse(method.getName() + "(" + arguments + ")").asMethodCallExpr();
        List<Parameter> parameters = method.getParameters();
        ListArguments lists = new ListArguments(trees);
        if (call.getArguments().size() != parameters.size() || !lists.fit(call, parameters)) {
            throw new UserError("The cases do not fit " + found().header() + ".");
        }
        lists.convert(call, parameters);
        TypedCall.completeTheRest(call, trees);
        StringBuilder code = new StringBuilder();
        List<String> names = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            names.add("given$" + i);
            String declared = parameters.get(i).getType() + (parameters.get(i).isVarArgs() ? "[]" : "");
            String type = method.isGeneric() ? "var" : declared;
            code.append(type + " " + names.get(i) + " = " + call.getArgument(i) + "; ");
        }
        String owner = method.isStatic()
                ? ""
                : "new " + ((TypeDeclaration<?>) method.getParentNode().orElseThrow()).getName() + "().";
        String invoked = owner + method.getName() + "(" + String.join(", ", names) + ")";
        names.add(0, "result$");
        return code + "Object result$ = null; if (which$.length == 1) { "
                + (method.getType().isVoidType() ? "" : "result$ = ") + invoked + "; } return new Object[] {"
                + String.join(", ", names) + "};";
    }
}

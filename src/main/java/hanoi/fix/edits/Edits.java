package hanoi.fix.edits;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.Statement;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Gathers the edits for a program. */
public final class Edits {
    /** A longer method is not searched. Its edits would take too long to list, and few of them could be tried. */
    private static final int MAX_TOKENS = 1500;

    private Edits() {}

    /**
     * The cheapest first, and no two with the same effect.
     *
     * @param isOwn says which sources may be changed
     * @param start the name of the method that is called. Only it and the methods that it calls are changed
     */
    public static List<Edit> of(List<SourceFile> sources, Predicate<SourceFile> isOwn, String start, ModelCode model) {
        List<Code> program = sources.stream().map(Code::new).toList();
        Types types = new Types(program);
        Recursion recursion = new Recursion(types);
        List<MethodDeclaration> used = recursion.startingAt(start);
        List<Edit> all = new ArrayList<>();
        for (Code code : program.stream().filter(each -> isOwn.test(each.file)).toList()) {
            for (MethodDeclaration method : code.methods()) {
                if ((used.isEmpty() || used.contains(method))
                        && Snippet.tokensOf(code.text(method)).size() <= MAX_TOKENS) {
                    all.addAll(editsOf(new EditedMethod(code, method, types, recursion, model)));
                }
            }
        }
        all.sort(Comparator.comparingInt(Edit::cost));
        Set<List<Change>> seen = new HashSet<>();
        return all.stream()
                .filter(edit -> edit.changes().stream().anyMatch(Change::changesAnything))
                .filter(edit ->
                        seen.add(edit.changes().stream().map(Change::narrowed).toList()))
                .toList();
    }

    private static List<Edit> editsOf(EditedMethod method) {
        ExpressionEdits expressions = new ExpressionEdits(method);
        IngredientEdits ingredients = new IngredientEdits(method);
        for (Expression expression : method.body().findAll(Expression.class)) {
            expressions.proposeFor(expression);
            ingredients.proposeFor(expression);
        }
        method.body().findAll(Statement.class).forEach(new StatementEdits(method)::proposeFor);
        method.body().findAll(Statement.class).forEach(new VariableEdits(method)::proposeFor);
        Gap.allIn(method.body()).forEach(new Insertions(method)::proposeFor);
        return method.edits;
    }
}

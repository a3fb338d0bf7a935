package hanoi.source.call;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import hanoi.source.syntax.JavaSource;
import hanoi.text.Spelling;
import hanoi.text.UserError;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Finds the method of a student's program that answers a question. */
public final class MethodFinder {
    private final List<MethodDeclaration> all;
    private final Set<String> askedFor;

    /** {@code askedFor} has the names of all the exercise's methods. None of them can stand in for another. */
    MethodFinder(List<JavaSource> trees, Set<String> askedFor) {
        all = trees.stream().flatMap(tree -> tree.methods().stream()).toList();
        this.askedFor = askedFor;
    }

    /** Whether a name is the wanted one, but for a slip, its capitals, an added word or a short form. */
    public static boolean isLike(String name, String wanted) {
        String own = name.toLowerCase(Locale.ROOT).replace("_", "");
        String meant = wanted.toLowerCase(Locale.ROOT).replace("_", "");
        return Spelling.isNear(own, meant)
                || (meant.length() > 2 && own.contains(meant))
                || (own.length() > 2 && meant.startsWith(own));
    }

    /**
     * The method with the wanted name, or else the only one with its types. Empty if there is neither.
     * Throws a {@link UserError} if the name is there, but takes another number of arguments.
     */
    Optional<MethodDeclaration> find(Cases cases) {
        Signature wanted = cases.method();
        List<MethodDeclaration> named = all.stream()
                .filter(each -> each.getNameAsString().equals(wanted.name()))
                .toList();
        Optional<MethodDeclaration> fitting = named.stream()
                .filter(each ->
                        each.getParameters().size() == wanted.parameterTypes().size())
                .min(Comparator.comparing(
                                (MethodDeclaration each) -> !Signature.of(each).hasSameTypes(wanted))
                        .thenComparing(each -> !ownerOf(each).getNameAsString().equals(cases.owner())))
                .or(() -> byTypes(wanted));
        if (fitting.isEmpty() && !named.isEmpty()) {
            throw new UserError("It has " + Signature.of(named.get(0)).header() + ", but the task asks for "
                    + wanted.header() + ".");
        }
        return fitting;
    }

    public static TypeDeclaration<?> ownerOf(MethodDeclaration method) {
        return (TypeDeclaration<?>) method.getParentNode().orElseThrow();
    }

    /** A helper with the same types is called by the method that is meant. Between two others we do not guess. */
    private Optional<MethodDeclaration> byTypes(Signature wanted) {
        List<MethodDeclaration> alike = all.stream()
                .filter(each -> Signature.of(each).hasSameTypes(wanted)
                        && !each.getNameAsString().equals("main"))
                .toList();
        List<MethodDeclaration> outermost = alike.stream()
                .filter(each -> !askedFor.contains(each.getNameAsString()))
                .filter(each -> alike.stream().noneMatch(other -> !other.equals(each) && SampleCall.calls(other, each)))
                .toList();
        List<MethodDeclaration> similar = outermost.stream()
                .filter(each -> isLike(each.getNameAsString(), wanted.name()))
                .toList();
        List<MethodDeclaration> chosen = similar.isEmpty() ? outermost : similar;
        return chosen.size() == 1 ? Optional.of(chosen.get(0)) : Optional.empty();
    }
}

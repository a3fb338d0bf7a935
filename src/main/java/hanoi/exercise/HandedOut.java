package hanoi.exercise;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import hanoi.source.call.CaseHelpers;
import hanoi.source.call.SampleCall;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Decides which members of a model's own classes a student gets: those that the task or a visible case needs, and no part of the solution. */
final class HandedOut {
    private final List<BodyDeclaration<?>> members;
    private final Predicate<Node> isMarked;
    private final Set<String> needed;
    private final Set<String> ofTheSolution = new HashSet<>();

    /** {@code named} are the names in the task, in the visible cases and in what those should give. */
    HandedOut(List<BodyDeclaration<?>> members, Predicate<Node> isMarked, Set<String> named) {
        this.members = members;
        this.isMarked = isMarked;
        needed = new HashSet<>(named);
        members.stream()
                .filter(isMarked)
                .forEach(marked -> ofTheSolution.addAll(CaseHelpers.namesIn(marked.toString())));
        addWhatTheyUse(ofTheSolution, member -> true);
        for (BodyDeclaration<?> member : members) {
            if (member.isConstructorDeclaration()
                    || (isData(member) && !Collections.disjoint(namesOf(member), ofTheSolution))) {
                needed.addAll(CaseHelpers.namesIn(member.toString()));
            }
        }
        addWhatTheyUse(needed, member -> !isSecret(member));
    }

    /** A constant, or a table whose items are written out. A counter or a table of results is the solution's own. */
    private static boolean isData(BodyDeclaration<?> member) {
        return member instanceof FieldDeclaration field
                && (field.findFirst(ArrayInitializerExpr.class).isPresent()
                        || (field.isFinal()
                                && field.findFirst(LiteralExpr.class).isPresent()
                                && field.findFirst(ArrayCreationExpr.class).isEmpty()));
    }

    private void addWhatTheyUse(Set<String> names, Predicate<BodyDeclaration<?>> counts) {
        for (int known = 0; known < names.size(); ) {
            known = names.size();
            members.stream()
                    .filter(member -> !isMarked.test(member) && !Collections.disjoint(namesOf(member), names))
                    .filter(counts)
                    .forEach(member -> names.addAll(CaseHelpers.namesIn(member.toString())));
        }
    }

    /** A helper that calls itself is the solution in all but name, even if the task's words happen to name it. */
    private boolean isSecret(BodyDeclaration<?> member) {
        return member instanceof MethodDeclaration method
                && (method.getNameAsString().equals("main")
                        || (ofTheSolution.contains(method.getNameAsString()) && SampleCall.callsItself(method)));
    }

    private static Set<String> namesOf(BodyDeclaration<?> member) {
        if (member instanceof FieldDeclaration field) {
            return field.getVariables().stream()
                    .map(VariableDeclarator::getNameAsString)
                    .collect(Collectors.toSet());
        }
        if (member instanceof InitializerDeclaration block) {
            Set<String> used = CaseHelpers.namesIn(block.toString());
            return ((TypeDeclaration<?>) block.getParentNode().orElseThrow())
                    .getFields().stream()
                            .flatMap(field -> namesOf(field).stream())
                            .filter(used::contains)
                            .collect(Collectors.toSet());
        }
        return member instanceof MethodDeclaration method ? Set.of(method.getNameAsString()) : Set.of();
    }

    boolean includes(BodyDeclaration<?> member) {
        return member.isConstructorDeclaration()
                || (!isSecret(member) && !Collections.disjoint(namesOf(member), needed));
    }

    boolean isUsedByTheSolution(BodyDeclaration<?> member) {
        return !Collections.disjoint(namesOf(member), ofTheSolution);
    }
}

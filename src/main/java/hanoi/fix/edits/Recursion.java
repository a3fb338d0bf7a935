package hanoi.fix.edits;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithCondition;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.WhileStmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which methods of a program call which, as its source shows. */
final class Recursion {
    private final Types types;
    private final IdentityHashMap<MethodDeclaration, List<MethodDeclaration>> reached = new IdentityHashMap<>();

    Recursion(Types types) {
        this.types = types;
    }

    static MethodDeclaration methodAround(Node node) {
        return node instanceof MethodDeclaration method
                        && method.getParentNode().orElseThrow() instanceof TypeDeclaration
                ? method
                : methodAround(node.getParentNode().orElseThrow());
    }

    /** The methods that it calls, directly or not. */
    List<MethodDeclaration> reachedFrom(MethodDeclaration start) {
        return reached.computeIfAbsent(start, any -> {
            List<MethodDeclaration> all = new ArrayList<>();
            addCalleesOf(start, all);
            return all;
        });
    }

    /** The methods with this name, and those that they call. */
    List<MethodDeclaration> startingAt(String name) {
        return types.methods.stream()
                .filter(method -> method.getNameAsString().equals(name))
                .flatMap(method -> Stream.concat(Stream.of(method), reachedFrom(method).stream()))
                .distinct()
                .toList();
    }

    private void addCalleesOf(MethodDeclaration caller, List<MethodDeclaration> all) {
        for (MethodCallExpr call : caller.findAll(MethodCallExpr.class)) {
            MethodDeclaration callee = types.declarationOf(call).orElse(null);
            if (callee != null && !all.contains(callee)) {
                all.add(callee);
                addCalleesOf(callee, all);
            }
        }
    }

    boolean isRecursive(MethodDeclaration method) {
        return reachedFrom(method).contains(method);
    }

    /** Whether it is a call of a recursive method. */
    boolean isCall(Node node) {
        return node instanceof MethodCallExpr call
                && types.declarationOf(call).filter(this::isRecursive).isPresent();
    }

    boolean isIn(Node node) {
        return node.findFirst(MethodCallExpr.class, this::isCall).isPresent();
    }

    /** Whether it has a recursive call, or a variable that is given the result of one. */
    boolean feeds(Node node) {
        Set<String> results = new HashSet<>();
        methodAround(node).walk(part -> {
            if (part instanceof VariableDeclarator variable && isIn(variable)) {
                results.add(variable.getNameAsString());
            } else if (part instanceof AssignExpr assignment && isIn(assignment)) {
                results.add(assignment.getTarget().toString());
            }
        });
        return isIn(node)
                || node.findFirst(NameExpr.class, name -> results.contains(name.getNameAsString()))
                        .isPresent();
    }

    /** Whether one way through this if, or this choice with a question mark, ends the call with no recursive call. */
    boolean stopsAt(Node test) {
        if (!isRecursive(methodAround(test))) {
            return false;
        }
        if (test instanceof ConditionalExpr choice) {
            return isIn(choice.getThenExpr()) != isIn(choice.getElseExpr());
        }
        if (!(test instanceof IfStmt branch) || feeds(branch.getCondition())) {
            return false;
        }
        int callsInside = branch.findAll(MethodCallExpr.class, this::isCall).size();
        boolean hasEveryCall = callsInside
                == methodAround(test)
                        .findAll(MethodCallExpr.class, this::isCall)
                        .size();
        boolean thenCalls = feeds(branch.getThenStmt());
        boolean thenReturns = branch.getThenStmt().findFirst(ReturnStmt.class).isPresent();
        return (!thenCalls && thenReturns)
                || (hasEveryCall
                        && thenCalls != branch.getElseStmt().filter(this::isIn).isPresent());
    }

    /** The kind of mistake that a wrong expression is, by where it stands. */
    MistakeKind kindAt(Node place) {
        Node parent = place.getParentNode().orElseThrow();
        if (isCall(parent)) {
            return isRecursive(methodAround(place)) ? MistakeKind.ARGUMENT : MistakeKind.FIRST_CALL;
        }
        if (parent instanceof NodeWithCondition<?> test
                && test.getCondition().getRange().equals(place.getRange())) {
            if (parent instanceof WhileStmt || parent instanceof DoStmt) {
                return MistakeKind.LOOP;
            }
            return stopsAt(parent) ? MistakeKind.BASE_TEST : MistakeKind.TEST;
        }
        if (parent instanceof SwitchEntry || parent instanceof SwitchNode) {
            return isRecursive(methodAround(place)) && !isIn(parent) ? MistakeKind.BASE_TEST : MistakeKind.TEST;
        }
        if (parent instanceof ForStmt || parent instanceof ForEachStmt) {
            return MistakeKind.LOOP;
        }
        if (parent instanceof ConditionalExpr && stopsAt(parent) && !feeds(place)) {
            return MistakeKind.BASE_VALUE;
        }
        if (!(parent instanceof Statement statement)) {
            return kindAt(parent);
        }
        if (place instanceof MethodCallExpr call && call.getNameAsString().startsWith("print")) {
            return MistakeKind.PRINTING;
        }
        if (parent instanceof ReturnStmt
                && !isRecursive(methodAround(place))
                && methodAround(place).getType().asString().equals("boolean")) {
            return feeds(place) ? MistakeKind.COMBINING : MistakeKind.TEST;
        }
        if (feeds(place)) {
            return MistakeKind.COMBINING;
        }
        boolean isResult = parent instanceof ReturnStmt || ExpressionEdits.givesAValue(statement);
        return isResult && isRecursive(methodAround(place)) ? MistakeKind.BASE_VALUE : MistakeKind.VALUE;
    }
}

package hanoi.fix.edits;

import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A place between the statements of a block, where another could go.
 *
 * @param index how many statements come before it
 */
record Gap(BlockStmt block, int index) {
    /** Those that a run can reach. */
    static List<Gap> allIn(BlockStmt body) {
        List<Gap> all = new ArrayList<>();
        for (BlockStmt block : body.findAll(BlockStmt.class)) {
            int size = block.getStatements().size();
            IntStream.range(0, size + (goesOn(block) ? 1 : 0)).forEach(index -> all.add(new Gap(block, index)));
        }
        return all;
    }

    /** Whether the statement after this one can run. */
    static boolean goesOn(Statement statement) {
        if (statement instanceof BlockStmt block) {
            return block.getStatements().getLast().map(Gap::goesOn).orElse(true);
        }
        if (statement instanceof IfStmt branch) {
            return goesOn(branch.getThenStmt())
                    || branch.getElseStmt().map(Gap::goesOn).orElse(true);
        }
        return !(statement.isReturnStmt()
                || statement.isThrowStmt()
                || statement.isBreakStmt()
                || statement.isContinueStmt());
    }

    boolean isLast() {
        return index == block.getStatements().size();
    }

    List<Statement> before() {
        return block.getStatements().subList(0, index);
    }

    int offsetIn(Code code) {
        if (block.isEmpty()) {
            return code.start(block) + 1;
        }
        return isLast() ? code.end(block.getStatement(index - 1)) : code.start(block.getStatement(index));
    }

    Map<String, String> scope(Types types) {
        Map<String, String> scope = new LinkedHashMap<>(types.inScope(block));
        before().forEach(each -> types.declare(Types.variablesOf(each), scope));
        return scope;
    }

    /** Puts a statement here, on a line of its own if its neighbour has one. */
    Change filledWith(String statement, Code code) {
        String space = block.isEmpty() ? " " : code.spaceBefore(block.getStatement(isLast() ? index - 1 : index));
        return new Change(code, offsetIn(code), offsetIn(code), isLast() ? space + statement : statement + space);
    }
}

package hanoi.grading.reference;

import hanoi.source.call.CaseHelpers;
import hanoi.source.syntax.CaseCall;
import hanoi.subject.RunOptions;
import hanoi.values.ValueText;
import java.util.function.UnaryOperator;

/** Writes the cases of a method, or of a main, for people to read. */
record CaseNames(String method, boolean isMain) {
    /** Such as {@code gcd(4, 2)}, or {@code the program, with the input "3"}. */
    String written(CaseCall call) {
        if (!isMain) {
            return call.written(method);
        }
        return call.arguments().isEmpty()
                ? "the program"
                : "the program, with the input " + ValueText.quoted(call.arguments());
    }

    /** The same, as the subject of a sentence. */
    String asSubject(CaseCall call) {
        if (!isMain) {
            return written(call);
        }
        return call.arguments().isEmpty()
                ? "The program"
                : "The program, with the input " + ValueText.quoted(call.arguments()) + ",";
    }

    /** The line that would state the case in a model. */
    String asComment(CaseCall call) {
        return isMain ? "//IN " + call.arguments().replace("\n", "\\n") : "//CALL " + call.asComment(method);
    }

    /** What opens a program at the case. */
    UnaryOperator<RunOptions> opening(CaseCall call, CaseHelpers helpers) {
        if (isMain) {
            return options -> options.withCall("").withInput(call.arguments());
        }
        return options -> options.withCall(written(call)).withHelpers(helpers);
    }
}

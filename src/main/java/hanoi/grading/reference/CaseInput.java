package hanoi.grading.reference;

import hanoi.exercise.ExerciseSpec;
import hanoi.source.call.Signature;
import hanoi.subject.CaseRun;
import hanoi.subject.Cases;
import hanoi.subject.ProgramRunner;
import hanoi.values.ValueText;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * What a program is given in one case.
 *
 * @param text the arguments of a call, or the input of a main
 * @param listed whether the teacher wrote it. Otherwise it is an inner call of the model's, and is dropped if the model fails it
 */
record CaseInput(String text, boolean isCall, boolean hidden, boolean listed) {
    /** Such as {@code gcd(4, 2)}, or {@code the program, with the input "3"}. */
    String writtenFor(Optional<Signature> method) {
        if (isCall) {
            return method.orElseThrow().name() + "(" + text + ")";
        }
        return text.isEmpty() ? "the program" : "the program, with the input " + ValueText.quoted(text);
    }

    /** The same, as the subject of a sentence. */
    String asSubject(Optional<Signature> method) {
        if (isCall) {
            return writtenFor(method);
        }
        return text.isEmpty() ? "The program" : "The program, with the input " + ValueText.quoted(text) + ",";
    }

    /** The same for two calls that differ only in their spaces, or in a {@code new int[]} before a brace. */
    String key() {
        if (!isCall) {
            return "\n" + text;
        }
        return text.replaceAll("new \\w+(\\[])+ *", "").replaceAll("(\"(?:[^\"\\\\]|\\\\.)*+\"|' ')|\\s", "$1");
    }

    /** The program must have been compiled with these cases. */
    CaseRun runOn(ProgramRunner program, Cases cases) throws IOException {
        return isCall ? program.runCase(cases.calls().indexOf(text)) : program.runCase(text);
    }

    static Cases casesOf(List<CaseInput> inputs, ExerciseSpec spec) {
        return new Cases(
                spec.method(),
                inputs.stream().filter(CaseInput::isCall).map(CaseInput::text).toList());
    }
}

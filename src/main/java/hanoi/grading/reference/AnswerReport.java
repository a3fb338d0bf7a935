package hanoi.grading.reference;

import hanoi.grading.Decisions;
import hanoi.grading.ExerciseResult;
import hanoi.grading.Findings;
import hanoi.grading.Grade;
import hanoi.grading.OpenQuestion;
import hanoi.grading.PartResult;
import hanoi.grading.Report;
import hanoi.grading.RunFacts;
import hanoi.source.SourceLine;
import hanoi.source.mend.SourceFix;
import hanoi.subject.Status;
import hanoi.submission.Submission;
import hanoi.text.Assumption;
import hanoi.text.Message;
import hanoi.text.Words;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Joins the verdicts on an answer's methods into one report. It keeps no compiled code, so that it can stay with the report.
 *
 * @param shown the sources as the student wrote them
 * @param fixes what had to be mended or added
 * @param asRun see {@link ExerciseResult}
 */
record AnswerReport(
        String name,
        Model model,
        List<Evidence> parts,
        List<SourceFile> shown,
        List<SourceFix> fixes,
        Optional<Submission> asRun) {
    Report with(Decisions decisions) {
        List<PartVerdict> verdicts =
                parts.stream().map(found -> new PartVerdict(found, decisions)).toList();
        PartVerdict worst = Collections.min(verdicts, PartVerdict.WORST_FIRST);
        List<Assumption> assumptions = new ArrayList<>(fixes);
        boolean noneCompiles = verdicts.stream().allMatch(each -> each.status == Status.COMPILE_ERROR);
        List<String> concerns = new ArrayList<>(noneCompiles ? List.of() : SourceFix.concernsAbout(fixes));
        for (Evidence found : parts) {
            assumptions.addAll(found.assumptions);
            concerns.addAll(found.concerns);
        }
        // The hints are for one method at a time. One with a fix comes first, unless something does not compile.
        PartVerdict hinted = verdicts.stream()
                .filter(each -> each.hints.fix().isPresent() && worst.status != Status.COMPILE_ERROR)
                .min(PartVerdict.WORST_FIRST)
                .orElse(worst);
        Optional<SourceLine> suspect = hinted.suspect.flatMap(this::asShown);
        boolean hasRun = parts.stream().anyMatch(found -> found.obstacle.isEmpty());
        int calls = (int) Math.min(
                Integer.MAX_VALUE,
                parts.stream().mapToLong(found -> found.calls).sum());
        Status status = hasRun && !worst.brokeOff() ? Status.FINISHED : worst.status;
        RunFacts facts = RunFacts.ofCases(
                status,
                verdicts.stream().anyMatch(PartVerdict::recurses),
                hasRun ? OptionalInt.of(calls) : OptionalInt.empty());
        List<PartResult> results = verdicts.stream()
                .map(each -> each.asResult(model.weightOf(each.found.part)))
                .toList();
        return Report.of(name, worst.grade, summaryOf(verdicts), assumptions)
                .with(new Report.Program(
                        facts, shown, new Findings(concerns, List.of(), suspect, hinted.hints), Set.of()))
                .with(new ExerciseResult(results, forTeacher(verdicts), asRun, this::with))
                .withDoubt(parts.stream()
                        .flatMap(found -> found.doubt.stream())
                        .findFirst()
                        .map(Message::of));
    }

    /** What is wrong comes first. What stops all the methods alike is said once. */
    private static Message summaryOf(List<PartVerdict> verdicts) {
        Message first = verdicts.get(0).summary;
        if (verdicts.size() == 1
                || verdicts.stream().allMatch(each -> each.found.obstacle.isPresent() && each.summary.equals(first))) {
            return first;
        }
        Message faults = Message.of("");
        List<String> right = new ArrayList<>();
        for (PartVerdict each :
                verdicts.stream().sorted(PartVerdict.WORST_FIRST).toList()) {
            if (each.grade == Grade.CORRECT) {
                right.add(each.found.part.name());
            } else {
                faults = faults.then((faults.isEmpty() ? "" : " ") + each.found.part.name() + ": ")
                        .then(each.summary);
            }
        }
        if (faults.isEmpty()) {
            int cases =
                    verdicts.stream().mapToInt(each -> each.found.cases.size()).sum();
            return Message.of("All " + cases + " cases are right.");
        }
        return right.isEmpty()
                ? faults
                : faults.then(" Every case of " + String.join(" and of ", right) + " is right.");
    }

    private ExerciseResult.ForTeacher forTeacher(List<PartVerdict> verdicts) {
        List<Message> toDecide = new ArrayList<>();
        for (PartVerdict verdict : verdicts) {
            for (OpenQuestion question : verdict.open()) {
                String kind = Words.of(question.kind());
                toDecide.add(Message.of(question.inWords()
                                + (verdict.grade == Grade.UNDECIDED ? "" : " So far that costs nothing.")
                                + " Accept or reject that")
                        .flag("--accept " + kind + " or --reject " + kind)
                        .then("."));
            }
        }
        return new ExerciseResult.ForTeacher(
                verdicts.stream()
                        .flatMap(verdict -> verdict.questions.values().stream())
                        .toList(),
                toDecide,
                parts.stream().flatMap(found -> found.teachersConcerns.stream()).toList(),
                parts.stream().flatMap(found -> found.callToAdd.stream()).toList());
    }

    /** The same line in the student's own text. Empty for a line of a class that was handed out. */
    private Optional<SourceLine> asShown(SourceLine line) {
        return shown.stream()
                .filter(file -> file.name().equals(line.file().name()))
                .findFirst()
                .map(file -> new SourceLine(file, line.number()));
    }
}

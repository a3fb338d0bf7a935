package hanoi.submission;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins what a platform has filed under one student, and keeps the latest of each thing. */
record StudentUploads(Map<ClassEntry, Upload> uploads, SourceFacts facts) {
    private static final Pattern NAME_IN_RECEIPT = Pattern.compile("\\AName: (.+?)(?: \\((.+)\\))?\\n");

    /** One row, unless two files clash and nothing says which counts. With {@code mayBeSeveralPeople}, two programs do too. */
    List<Work> join(boolean mayBeSeveralPeople) {
        List<ClassEntry> entries = new ArrayList<>(uploads.keySet());
        // A typed answer comes first, so that a file of the same time names the row.
        entries.sort(
                Comparator.comparingLong((ClassEntry entry) -> uploadOf(entry).time())
                        .thenComparing(entry -> !entry.name().contains("onlinetext")));
        ClassEntry latest = entries.get(entries.size() - 1);
        boolean isOneName = entries.size() == 1 || latest.isFolder();
        Work work = new Work(
                isOneName ? latest.name() : uploadOf(latest).groupName(),
                uploadOf(latest).student());
        work.platform = uploadOf(latest).platform();
        Map<SubmittedFile, ClassEntry> kept = new LinkedHashMap<>();
        for (ClassEntry entry : entries) {
            entry.files().forEach(file -> add(file, entry, latest, kept, work));
            work.places.add(entry.path());
        }
        work.files.addAll(kept.keySet());
        if (uploadOf(latest).platform() == Platform.BLACKBOARD) {
            readReceipt(work);
        }
        List<SubmittedFile> programs = mayBeSeveralPeople
                ? work.files.stream().filter(facts::isProgram).toList()
                : List.of();
        return ClashingFiles.keepApart(
                work, programs.size() > 1 ? programs : facts.clashing(work.files), mayBeSeveralPeople);
    }

    private void add(
            SubmittedFile file, ClassEntry entry, ClassEntry latest, Map<SubmittedFile, ClassEntry> kept, Work work) {
        Upload upload = uploadOf(entry);
        if (upload.platform() == Platform.BLACKBOARD
                && upload.time() < uploadOf(latest).time()) {
            work.passedOver.add(new PassedOver(file.path(), "an earlier attempt"));
            return;
        }
        for (SubmittedFile older : List.copyOf(kept.keySet())) {
            ClassEntry itsEntry = requireNonNull(kept.get(older));
            if (uploadOf(itsEntry).time() < upload.time() && replaces(file, entry, older, itsEntry)) {
                kept.remove(older);
                work.passedOver.add(
                        new PassedOver(older.path(), "an earlier upload, which " + file.fileName() + " replaces"));
            }
        }
        kept.put(file, entry);
    }

    /**
     * Whether a file replaces an older one: it has the same name, or declares the same class. For Canvas only the name
     * counts, since names that merely look like Canvas's may belong to two people.
     */
    private boolean replaces(SubmittedFile file, ClassEntry entry, SubmittedFile older, ClassEntry itsEntry) {
        if (ownNameOf(file, entry).equals(ownNameOf(older, itsEntry))) {
            return true;
        }
        return uploadOf(entry).platform() != Platform.CANVAS
                && !Collections.disjoint(facts.classesOf(file), facts.classesOf(older));
    }

    /** Without the "-1" that Canvas, or the " (1)" that a browser, adds to a name that it has seen before. */
    private String ownNameOf(SubmittedFile file, ClassEntry entry) {
        String name = entry.isFolder()
                ? file.path().substring(entry.path().length())
                : uploadOf(entry).ownName();
        return name.replaceFirst("(-\\d{1,2}| ?\\(\\d+\\))+(?=\\.[^.]+$)", "");
    }

    /** The receipt has the student's real name, and the answer if it was typed. */
    private void readReceipt(Work work) {
        for (SubmittedFile receipt : List.copyOf(work.files)) {
            if (receipt.fileName().matches(".+_attempt_[\\d-]+\\.txt")) {
                String text = facts.textOf(receipt);
                Matcher name = NAME_IN_RECEIPT.matcher(text);
                if (name.find()) {
                    work.student = new Student(
                            name.group(1), Optional.ofNullable(name.group(2)).or(work.student::id));
                }
                work.files.remove(receipt);
                TypedAnswers.inReceipt(receipt, text)
                        .ifPresentOrElse(
                                work.files::add,
                                () -> work.passedOver.add(new PassedOver(receipt.path(), "Blackboard's receipt")));
            }
        }
    }

    private Upload uploadOf(ClassEntry entry) {
        return requireNonNull(uploads.get(entry));
    }
}

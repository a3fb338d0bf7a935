package hanoi.submission;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the students in a class's files, through the folders that a download or a school has put around them. */
final class ClassSplitter {
    private static final Pattern WRAPPER = Pattern.compile("(?i)Submitted files|Student Work|assignment_\\d+_export");
    private static final Pattern SECTION = Pattern.compile(
            "(?i)(section|period|class|group|form|grade|year|klasse|block)[ _-]*(\\d+\\w?|[a-z])|\\d{1,2}[ _-]?[a-z]");
    /** Teams and Schoology keep each time that work was handed in, as "Version 2" or "Revision 2 - Late". They translate the word. */
    private static final Pattern VERSION =
            Pattern.compile("(?iu)(.+)/(?:vers|wers|verz|верс|版本|バージョン|버전|r[eé]vis)\\p{L}* (\\d{1,6})(?: - [^/]+)?/.+");

    /** Such as {@code Lee, Ann - s1001}. */
    private static final Pattern SCHOOLOGY_FOLDER = Pattern.compile("(.+) - (\\S+)");

    private static final Pattern OWN_FOLDER = Pattern.compile(
            "(?i).*\\b(src|old|new|backup|copy|final|draft|bin|out|java|hanoi|(v|lab|part|task|ex|week|try|version|attempt) ?\\d+)\\b.*");
    private static final int MAX_LIST_MEGABYTES = 50;

    final List<Work> rows = new ArrayList<>();
    final List<PassedOver> passedOver = new ArrayList<>();
    private final SourceFacts facts;

    ClassSplitter(Charset encoding) {
        facts = new SourceFacts(encoding);
    }

    void split(List<SubmittedFile> all) {
        List<PassedOver> leftOver = new ArrayList<>();
        Map<String, Integer> latestVersions = new HashMap<>();
        all.stream()
                .map(file -> VERSION.matcher(file.path()))
                .filter(Matcher::matches)
                .forEach(version ->
                        latestVersions.merge(version.group(1), Integer.valueOf(version.group(2)), Math::max));
        Set<SubmittedFile> earlierMarks = OwnOutput.among(all);
        List<SubmittedFile> files = new ArrayList<>();
        for (SubmittedFile file : all) {
            Matcher version = VERSION.matcher(file.path());
            if (file.isJunk()) {
                leftOver.add(new PassedOver(file.path(), "left by a system or an editor"));
            } else if (earlierMarks.contains(file)) {
                passedOver.add(new PassedOver(file.path(), "earlier marks"));
            } else if (version.matches()
                    && Integer.parseInt(version.group(2)) < latestVersions.getOrDefault(version.group(1), 0)) {
                leftOver.add(new PassedOver(file.path(), "an earlier version"));
            } else {
                files.add(file);
            }
        }
        splitFolder(new ClassEntry("", files), "");
        giveToTheirOwners(leftOver);
    }

    private void giveToTheirOwners(List<PassedOver> files) {
        Map<String, Work> owners = new HashMap<>();
        rows.forEach(row -> row.places.forEach(place -> owners.putIfAbsent(place, row)));
        for (PassedOver file : files) {
            String place = file.path();
            while (place.contains("/") && !owners.containsKey(place)) {
                place = place.substring(0, place.lastIndexOf('/'));
            }
            Work owner = owners.get(place);
            (owner == null ? passedOver : owner.passedOver).add(file);
        }
    }

    /** Each entry of this folder is a student's, or a section of more students. {@code prefix} is for the rows' names. */
    private void splitFolder(ClassEntry folder, String prefix) {
        List<ClassEntry> entries = new ArrayList<>(folder.children());
        boolean isExport = entries.stream().anyMatch(entry -> PlatformNames.isCertain(entry.name()));
        Map<String, Student> listed = new HashMap<>();
        List<SubmittedFile> input = new ArrayList<>();
        for (ClassEntry entry : List.copyOf(entries)) {
            if (entry.name().equals(GradescopeNames.FILE_NAME) && !entry.isFolder()) {
                listed.putAll(GradescopeNames.read(facts.textOf(entry.files().get(0), MAX_LIST_MEGABYTES)));
                passedOver.add(new PassedOver(entry.path(), "Gradescope's list of names"));
            } else if (isExport && entry.name().equals("index.html")) {
                passedOver.add(new PassedOver(entry.path(), "the platform's index"));
            } else if (!entry.isFolder() && entry.files().get(0).isInput()) {
                input.addAll(entry.files());
            } else {
                continue;
            }
            entries.remove(entry);
        }
        int firstRow = rows.size();
        if (entries.size() == 1 && isWrapper(entries.get(0))) {
            splitFolder(entries.get(0), prefix);
        } else {
            addEntries(entries, prefix, listed);
        }
        input.forEach(file -> shareInput(file, rows.subList(firstRow, rows.size())));
    }

    /** An input beside loose sources is for all of them. */
    private void shareInput(SubmittedFile input, List<Work> candidates) {
        List<Work> loose = candidates.stream()
                .filter(row -> row.files.stream().anyMatch(file -> file.isJava() && row.places.contains(file.path())))
                .toList();
        loose.forEach(row -> row.files.add(input));
        if (loose.isEmpty()) {
            passedOver.add(new PassedOver(input.path(), "an input with no source beside it"));
        }
    }

    /** The one folder that zipping or downloading a class adds. A folder with only one answer is a student's. */
    private boolean isWrapper(ClassEntry entry) {
        return entry.isFolder()
                && !PlatformNames.isCertain(entry.name())
                && !holdsOnlyVersions(entry)
                && (WRAPPER.matcher(entry.name()).matches()
                        || entry.files().stream()
                                        .filter(facts::isWholeAnswer)
                                        .limit(2)
                                        .count()
                                > 1);
    }

    private void addEntries(List<ClassEntry> entries, String prefix, Map<String, Student> listed) {
        Map<String, ClassEntry> byName = entries.stream().collect(Collectors.toMap(ClassEntry::name, entry -> entry));
        PlatformNames names =
                new PlatformNames(byName.keySet(), name -> simpleClassesOf(requireNonNull(byName.get(name))));
        Map<String, Map<ClassEntry, Upload>> byOwner = new LinkedHashMap<>();
        boolean hasSections = entries.stream().anyMatch(this::holdsSeveralStudents);
        for (ClassEntry entry : entries) {
            Optional<Upload> upload = entry.isFolder() && !PlatformNames.isCertain(entry.name())
                    ? Optional.empty()
                    : names.uploadOf(entry.name());
            if (upload.isPresent()) {
                byOwner.computeIfAbsent(upload.get().owner(), key -> new LinkedHashMap<>())
                        .put(entry, upload.get());
            } else if (holdsSeveralStudents(entry) || (hasSections && isSection(entry))) {
                splitFolder(entry, prefix + entry.name() + "/");
            } else {
                addOwn(entry, workOf(entry, prefix + entry.name(), listed));
            }
        }
        // class_11_101_lee.java and class_11_102_roy.java look like Canvas's names for one student who is called
        // "class".
        boolean hasOneName = byOwner.values().stream()
                        .map(uploads ->
                                uploads.values().iterator().next().student().name())
                        .distinct()
                        .count()
                == 1;
        for (Map<ClassEntry, Upload> uploads : byOwner.values()) {
            Platform platform = uploads.values().iterator().next().platform();
            boolean isGuess = platform == Platform.CANVAS || platform == Platform.DASHED;
            rows.addAll(new StudentUploads(uploads, facts).join(isGuess && hasOneName));
        }
    }

    /** For an entry that is named after its student, or is in Gradescope's list. */
    private static Work workOf(ClassEntry entry, String name, Map<String, Student> listed) {
        Work work = new Work(
                name, entry.isFolder() ? new Student(entry.name(), Optional.empty()) : Student.named(entry.name()));
        Matcher schoology = SCHOOLOGY_FOLDER.matcher(entry.name());
        if (listed.containsKey(entry.name())) {
            work.student = listed.get(entry.name());
            work.platform = Platform.GRADESCOPE;
        } else if (holdsOnlyVersions(entry) && schoology.matches()) {
            work.student = new Student(schoology.group(1), Optional.of(schoology.group(2)));
            work.platform = Platform.SCHOOLOGY;
        }
        return work.with(entry);
    }

    private static boolean holdsOnlyVersions(ClassEntry folder) {
        return folder.files().stream()
                .map(file -> VERSION.matcher(file.path()))
                .allMatch(version -> version.matches() && version.group(1).equals(folder.path()));
    }

    /** One student's folder. From Teams it may hold several assignments, and from anywhere two copies of a program. */
    private void addOwn(ClassEntry entry, Work work) {
        List<ClassEntry> assignments = !entry.isFolder()
                ? List.of()
                : entry.children().stream()
                        .filter(ClassSplitter::holdsOnlyVersions)
                        .toList();
        if (assignments.size() < 2 || assignments.size() < entry.children().size()) {
            rows.addAll(ClashingFiles.keepApart(work, facts.clashing(work.files), false));
            return;
        }
        for (ClassEntry assignment : assignments) {
            Work row = new Work(work.name + "/" + assignment.name(), work.student).with(assignment);
            row.concerns.add("This download has " + assignments.size()
                    + " assignments for this student, each in its own row. This one is " + assignment.name() + ".");
            rows.addAll(ClashingFiles.keepApart(row, facts.clashing(row.files), false));
        }
    }

    /** Whether a folder has several answers under people's names, or a platform's. */
    private boolean holdsSeveralStudents(ClassEntry entry) {
        if (!entry.isFolder() || PlatformNames.isCertain(entry.name())) {
            return false;
        }
        List<ClassEntry> children = entry.children();
        if (children.stream().anyMatch(child -> PlatformNames.isCertain(child.name()))) {
            return true;
        }
        if (SECTION.matcher(entry.name()).matches()) {
            return children.stream()
                            .filter(child -> child.files().stream().anyMatch(facts::isWholeAnswer))
                            .count()
                    > 1;
        }
        List<SubmittedFile> clashing = facts.clashing(entry.files());
        return children.stream()
                        .filter(child -> !Collections.disjoint(child.files(), clashing) && isNamedAfterAPerson(child))
                        .count()
                > 1;
    }

    /** A section with only one student so far, beside others that have more. */
    private boolean isSection(ClassEntry entry) {
        return entry.isFolder()
                && (SECTION.matcher(entry.name()).matches()
                        || entry.children().stream()
                                .allMatch(child -> child.name().matches("\\p{L}+( \\p{L}+)+(\\.\\w+)?")
                                        && isNamedAfterAPerson(child)));
    }

    /** Not {@code Hanoi copy.java}, {@code old} or {@code lab2}: those are one person's. */
    private boolean isNamedAfterAPerson(ClassEntry entry) {
        if (entry.isFolder()) {
            return !OWN_FOLDER.matcher(entry.name()).matches();
        }
        String name = entry.name().toLowerCase(Locale.ROOT);
        return name.contains(" - ")
                ? !name.contains(" - copy")
                : simpleClassesOf(entry).stream().noneMatch(type -> name.contains(type.toLowerCase(Locale.ROOT)));
    }

    private Set<String> simpleClassesOf(ClassEntry entry) {
        return entry.files().stream()
                .flatMap(file -> facts.classesOf(file).stream())
                .map(type -> type.substring(type.lastIndexOf('.') + 1))
                .collect(Collectors.toSet());
    }
}

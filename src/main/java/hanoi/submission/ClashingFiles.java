package hanoi.submission;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Two files that declare the same class are never marked as one program. Each gets a row, and the rows say why. */
final class ClashingFiles {
    private ClashingFiles() {}

    /**
     * Clashing files in one folder are rows of their own, and those in an inner folder go with that folder. All other
     * files go with every row.
     *
     * @param mayBeSeveralPeople whether each row is named after its file, because the student is only a guess
     */
    static List<Work> keepApart(Work whole, List<SubmittedFile> clashing, boolean mayBeSeveralPeople) {
        if (clashing.isEmpty()) {
            return List.of(whole);
        }
        List<Work> rows = new ArrayList<>();
        for (List<SubmittedFile> group : groupsOf(clashing)) {
            SubmittedFile first = group.get(0);
            Work row = new Work(
                    group.size() == 1 ? first.path() : first.folder(),
                    mayBeSeveralPeople ? Student.named(first.fileName()) : whole.student);
            row.files.addAll(whole.files.stream()
                    .filter(file ->
                            group.contains(file) || (!clashing.contains(file) && goesWith(file, first, clashing)))
                    .toList());
            row.platform = mayBeSeveralPeople ? Platform.NONE : whole.platform;
            row.concerns.addAll(whole.concerns);
            row.concerns.add("These files were found together, but cannot be one program: "
                    + clashing.stream().map(SubmittedFile::path).limit(4).collect(joining(", "))
                    + (clashing.size() > 4 ? ", and more" : "")
                    + ". They are marked in separate rows. Check whose they are, and which one counts.");
            rows.add(row);
        }
        rows.get(0).places.addAll(whole.places);
        rows.get(0).passedOver.addAll(whole.passedOver);
        return rows;
    }

    /** A folder that has each name once, in a copy of a whole project, stays together. */
    private static List<List<SubmittedFile>> groupsOf(List<SubmittedFile> clashing) {
        Map<String, List<SubmittedFile>> byFolder = clashing.stream()
                .collect(Collectors.groupingBy(SubmittedFile::folder, TreeMap::new, Collectors.toList()));
        long names = clashing.stream().map(SubmittedFile::fileName).distinct().count();
        boolean areCopies = byFolder.size() > 1 && byFolder.values().stream().allMatch(files -> files.size() == names);
        return areCopies
                ? List.copyOf(byFolder.values())
                : clashing.stream().map(List::of).toList();
    }

    /** A file beside one of the clashing files goes only with the rows of that folder. */
    private static boolean goesWith(SubmittedFile file, SubmittedFile row, List<SubmittedFile> clashing) {
        return file.folder().equals(row.folder())
                || clashing.stream().noneMatch(other -> other.folder().equals(file.folder()));
    }
}

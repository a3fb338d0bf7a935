package hanoi.export.gradebook;

import hanoi.submission.Platform;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where one platform's gradebook has its students and their grades.
 *
 * @param commentColumn -1 if there is none
 */
record Layout(Platform platform, HeadedTable table, List<Person> people, List<ScoreColumn> columns, int commentColumn) {
    /**
     * A student's row.
     *
     * @param name empty if the gradebook has no names
     * @param id the one that the platform's file names have too, or empty
     * @param otherIds such as a student number, a login or an email address
     * @param groups the cells that may name their group
     */
    record Person(HeadedTable.Row row, String name, String id, List<String> otherIds, List<String> groups) {
        String shownName() {
            return Stream.of(name, row.cell(0))
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse(id);
        }
    }

    /** Detects the table's layout. Empty if it matches no platform that we know. */
    static Optional<Layout> of(HeadedTable table) {
        return CanvasLayout.of(table)
                .or(() -> BrightspaceLayout.of(table))
                .or(() -> BlackboardLayout.of(table))
                .or(() -> MoodleLayout.of(table));
    }
}

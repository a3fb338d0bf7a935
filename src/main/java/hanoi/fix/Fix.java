package hanoi.fix;

import hanoi.fix.edits.Change;
import hanoi.fix.edits.Code;
import hanoi.fix.edits.Edit;
import hanoi.fix.edits.MistakeKind;
import hanoi.source.SourceLine;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A change that was run, and mended a program.
 *
 * @param lines the first is the one to blame
 * @param givesTheRightResult false if nobody has said what is right, so that it is only known to end the run
 * @param mended all the program's sources after the change
 */
public record Fix(
        List<Line> lines, MistakeKind kind, String detail, List<SourceFile> mended, boolean givesTheRightResult) {
    /** {@code after} replaces the whole line. It may be empty, or hold several lines. */
    public record Line(SourceLine place, String after) {
        public String before() {
            return place.text();
        }
    }

    static Fix of(Edit edit, List<SourceFile> sources) {
        List<List<Change>> groups = new ArrayList<>();
        for (Change change : edit.changes()) {
            List<Change> group = groups.stream()
                    .filter(others -> others.stream().anyMatch(other -> shareALine(change, other)))
                    .findFirst()
                    .orElse(null);
            if (group == null) {
                groups.add(new ArrayList<>(List.of(change)));
            } else {
                group.add(change);
            }
        }
        return new Fix(
                groups.stream().flatMap(group -> linesOf(group).stream()).toList(),
                edit.kind(),
                edit.detail(),
                edit.appliedTo(sources),
                true);
    }

    private static boolean shareALine(Change one, Change other) {
        Code code = one.code();
        return code.equals(other.code())
                && code.lineAt(one.start()) <= code.lineAt(other.end())
                && code.lineAt(other.start()) <= code.lineAt(one.end());
    }

    /** Only the lines that differ. */
    private static List<Line> linesOf(List<Change> group) {
        Code code = group.get(0).code();
        String text = code.file.text();
        int from = text.lastIndexOf(
                        '\n', group.stream().mapToInt(Change::start).min().orElseThrow() - 1)
                + 1;
        int to = (text + "\n")
                .indexOf('\n', group.stream().mapToInt(Change::end).max().orElseThrow());
        List<String> before = List.of(text.substring(from, to).split("\n", -1));
        List<String> after = List.of(Change.applied(group, from, to).split("\n", -1));
        List<Line> lines = new ArrayList<>();
        int removed = Math.max(0, before.size() - after.size());
        int same = 0;
        while (same < after.size() && same < before.size() && before.get(same).equals(after.get(same))) {
            same++;
        }
        for (int i = 0; i < before.size(); i++) {
            String other = "";
            if (i == before.size() - 1 && after.size() > before.size()) {
                other = String.join("\n", after.subList(i, after.size()));
            } else if (i < same || i >= same + removed) {
                other = after.get(i < same ? i : i - removed);
            }
            if (!other.equals(before.get(i))) {
                lines.add(new Line(new SourceLine(code.file, code.lineAt(from) + i), other.isBlank() ? "" : other));
            }
        }
        return lines;
    }

    /** This fix, and then the others. Empty if two of them write different things on one line. */
    public Optional<Fix> with(List<Fix> others, List<SourceFile> sources) {
        List<Line> all = Stream.concat(lines.stream(), others.stream().flatMap(other -> other.lines.stream()))
                .distinct()
                .toList();
        if (all.stream().map(Line::place).distinct().count() < all.size()) {
            return Optional.empty();
        }
        Fix joined = new Fix(all, kind, detail, sources, true);
        return Optional.of(new Fix(
                all,
                kind,
                detail,
                sources.stream()
                        .map(file -> joined.appliedTo(file).orElseThrow())
                        .toList(),
                true));
    }

    /** A file with the lines that belong to it replaced. Empty if one of them is no longer what it was. */
    public Optional<SourceFile> appliedTo(SourceFile file) {
        List<String> text = new ArrayList<>(List.of(file.text().split("\n", -1)));
        List<Line> lastFirst = lines.stream()
                .filter(line -> line.place().file().name().equals(file.name()))
                .sorted(Comparator.comparingInt(line -> -line.place().number()))
                .toList();
        for (Line line : lastFirst) {
            int index = line.place().number() - 1;
            if (index >= text.size() || !text.remove(index).equals(line.before())) {
                return Optional.empty();
            }
            text.addAll(index, line.after().lines().toList());
        }
        return Optional.of(new SourceFile(file.name(), String.join("\n", text)));
    }

    public Fix onlyEndingTheRun() {
        return new Fix(lines, kind, detail, mended, false);
    }

    /** {@link #inWords}, after what it is known to do. */
    public String offered(List<SourceFile> sources) {
        return (givesTheRightResult ? "The fix: " : "A change that ends the run: ") + inWords(sources);
    }

    public SourceLine line() {
        return lines.get(0).place();
    }

    /** The kind of mistake, without its line. */
    public String kindInWords() {
        return detail.isEmpty() ? kind.sentence : "There is no base case for " + detail + ".";
    }

    /** Such as {@code At line 4, write “return 1;”.} */
    public String inWords(List<SourceFile> sources) {
        List<String> sentences = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            int first = i;
            while (i + 1 < lines.size() && isRemovedWithTheNext(i)) {
                i++;
            }
            String place = lines.get(first).place().describe(sources);
            sentences.add(
                    i > first
                            ? "Remove " + place + " to line "
                                    + lines.get(i).place().number() + "."
                            : changeOf(lines.get(i), place));
        }
        return String.join(" ", sentences);
    }

    private boolean isRemovedWithTheNext(int index) {
        Line next = lines.get(index + 1);
        return lines.get(index).after().isEmpty()
                && next.after().isEmpty()
                && next.place().number() == lines.get(index).place().number() + 1;
    }

    private static String changeOf(Line line, String place) {
        String before = line.before().strip();
        List<String> after = line.after().lines().map(String::strip).toList();
        if (after.isEmpty()) {
            return "Remove " + place + ".";
        }
        if (after.size() > 1 && after.get(0).equals(before)) {
            return "After " + place + ", add " + quoted(after.subList(1, after.size()));
        }
        if (after.size() > 1 && after.get(after.size() - 1).equals(before)) {
            return "Before " + place + ", add " + quoted(after.subList(0, after.size() - 1));
        }
        return "At " + place + ", write " + quoted(after);
    }

    private static String quoted(List<String> code) {
        return "“" + String.join(" ", code) + "”.";
    }
}

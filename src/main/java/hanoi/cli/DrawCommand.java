package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.TextPicture;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "draw",
        description = "Draw a position in text.",
        footer = {"  hanoi draw 2,2,1,1", "  hanoi draw --towers \"/4,3/2,1\""})
final class DrawCommand implements Subcommand {

    @Parameters(arity = "0..1", paramLabel = "PEGS", description = "Each disk's peg (0, 1 or 2), smallest disk first.")
    @Nullable
    String pegOfEachDisk;

    @Option(names = "--towers", paramLabel = "L/M/R", description = "Each peg's disks, bottom first, legal or not.")
    @Nullable
    String towers;

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Console console) throws IOException {
        if (pegOfEachDisk != null && towers == null) {
            int[] disks = numbers(pegOfEachDisk, "Each disk's peg", 0, 2);
            if (disks.length < 1 || disks.length > Puzzle.MOST_DISKS) {
                throw new UserError("A picture holds 1 to " + Puzzle.MOST_DISKS + " disks, not " + disks.length + ".");
            }
            StringBuilder picture = new StringBuilder();
            TextPicture.displayDisks(disks.length, disks, picture::append);
            output.writeText(console, out -> out.append(picture));
        } else if (towers != null && pegOfEachDisk == null) {
            List<List<Disk>> pegs = readTowers(towers);
            output.writeText(console, out -> out.write(TextPicture.of(pegs)));
            checkLegal(pegs);
        } else {
            throw new UserError("Give either each disk's peg, such as 2,2,1,1, or --towers, such as /4,3/2,1.");
        }
        return Cli.DONE;
    }

    private static List<List<Disk>> readTowers(String typed) {
        String[] parts = typed.split("/", -1);
        if (parts.length != 3) {
            throw new UserError("--towers needs three pegs with two slashes between them, such as /4,3/2,1, not \""
                    + typed + "\".");
        }
        List<List<Disk>> pegs = Arrays.stream(parts)
                .map(part -> Arrays.stream(numbers(part, "Each disk", 1, Puzzle.MOST_DISKS))
                        .mapToObj(Disk::new)
                        .toList())
                .toList();
        Set<Disk> seen = new HashSet<>();
        for (Disk disk : pegs.stream().flatMap(List::stream).toList()) {
            if (!seen.add(disk)) {
                throw new UserError("Disk " + disk.size() + " is listed twice in --towers.");
            }
        }
        if (seen.isEmpty()) {
            throw new UserError("--towers lists no disk.");
        }
        return pegs;
    }

    private static void checkLegal(List<List<Disk>> pegs) {
        StringJoiner faults = new StringJoiner("; ");
        for (List<Disk> disks : pegs) {
            for (int i = 1; i < disks.size(); i++) {
                if (!disks.get(i).fitsOn(disks.get(i - 1))) {
                    faults.add("disk " + disks.get(i).size() + " lies on the smaller disk "
                            + disks.get(i - 1).size());
                }
            }
        }
        if (faults.length() > 0) {
            throw new UserError("This position is forbidden: " + faults + ".");
        }
    }

    private static int[] numbers(String list, String what, int min, int max) {
        Stream<String> items = list.isBlank() ? Stream.empty() : Stream.of(list.split(",", -1));
        return items.mapToInt(item -> Numbers.parse(what, item, min, max)).toArray();
    }
}

package hanoi.puzzle;

import java.util.List;

/** What one call is asked to do: carry the disks 1 to {@code disks}, with each peg in a role. */
public record Job(int disks, Role from, Role to, Role via) {
    /** A peg, under the name that the program's parameter gives it. */
    public record Role(String name, Peg peg) {}

    public List<Role> roles() {
        return List.of(from, to, via);
    }
}

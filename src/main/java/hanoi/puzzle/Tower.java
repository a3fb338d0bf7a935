package hanoi.puzzle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The disks on one peg. A tower never changes: it is a disk on top of a smaller tower, so putting a disk on or taking
 * one off makes a new tower in constant time. Only a {@link Board} does either.
 */
public final class Tower {
    static final Tower EMPTY = new Tower(null, null);

    private final @Nullable Disk top;
    private final @Nullable Tower rest;

    private Tower(@Nullable Disk top, @Nullable Tower rest) {
        this.top = top;
        this.rest = rest;
    }

    public Optional<Disk> top() {
        return Optional.ofNullable(top);
    }

    /** The disks, bottom first. */
    public List<Disk> disks() {
        Deque<Disk> disks = new ArrayDeque<>();
        for (Tower tower = this; tower.top != null; tower = tower.withoutTop()) {
            disks.addFirst(tower.top);
        }
        return List.copyOf(disks);
    }

    Tower with(Disk disk) {
        return new Tower(disk, this);
    }

    Tower withoutTop() {
        return requireNonNull(rest, "an empty tower has no top");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tower tower && disks().equals(tower.disks());
    }

    @Override
    public int hashCode() {
        return disks().hashCode();
    }

    @Override
    public String toString() {
        return disks().stream().map(Disk::size).toList().toString();
    }
}

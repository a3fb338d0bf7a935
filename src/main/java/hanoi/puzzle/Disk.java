package hanoi.puzzle;

/** A disk. Size 1 is the smallest. */
public record Disk(int size) {
    public Disk {
        if (size < 1) {
            throw new IllegalArgumentException("Disks are numbered from 1, not " + size + ".");
        }
    }

    public boolean fitsOn(Disk below) {
        return size < below.size;
    }
}

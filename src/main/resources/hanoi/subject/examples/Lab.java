import java.util.ArrayDeque;
import java.util.Deque;

/** The pegs and disks are objects, and each move is really made. */
public class Lab {
    static class Disk {
        final int size; // 1 is the smallest

        Disk(int size) {
            this.size = size;
        }
    }

    static class Tower {
        final int number; // 1, 2 or 3, from the left
        final Deque<Disk> disks = new ArrayDeque<>(); // the top one first

        Tower(int number) {
            this.number = number;
        }

        void put(Disk disk) {
            if (!disks.isEmpty() && disks.peek().size < disk.size) {
                throw new IllegalStateException("larger on smaller");
            }
            disks.push(disk);
        }
    }

    static void solve(int n, Tower from, Tower to, Tower spare) {
        if (n == 0) {
            return;
        }
        solve(n - 1, from, spare, to);
        to.put(from.disks.pop());
        System.out.println(from.number + " -> " + to.number);
        solve(n - 1, spare, to, from);
    }

    public static void main(String[] args) {
        Tower first = new Tower(1); // holds all the disks at the start
        for (int size = 3; size >= 1; size--) {
            first.put(new Disk(size));
        }
        solve(3, first, new Tower(2), new Tower(3));
    }
}

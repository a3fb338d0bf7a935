package hanoi.lesson;

import java.util.Scanner;

/** Solves the Tower of Hanoi and counts the moves. */
public class TowerOfHanoi {
    int n; // the number of disks
    int moves; // the moves made so far

    public TowerOfHanoi(int n) {
        this.n = n;
        moves = 0;
    }

    public boolean isValid() {
        return n >= 1 && n <= 10;
    }

    // Moves d disks, with 'via' as the spare peg.
    public void hanoi(int d, char from, char to, char via) {
        if (d == 0) {
            return; // base case: nothing to move
        }
        hanoi(d - 1, from, via, to); // clear the way
        moves++;
        System.out.println("Move disk " + d + " from " + from + " to " + to);
        hanoi(d - 1, via, to, from); // bring them back
    }

    // Works out 2^n - 1 by doubling.
    public int formula() {
        int power = 1;
        for (int i = 1; i <= n; i++) {
            power = power * 2;
        }
        return power - 1;
    }

    public void showTotal() {
        System.out.println("Total number of moves = " + moves);
        System.out.println("2^n - 1 = " + formula());
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter the number of disks (1 to 10): ");
        int disks = in.hasNextInt() ? in.nextInt() : 0;
        TowerOfHanoi tower = new TowerOfHanoi(disks);
        if (tower.isValid()) {
            tower.hanoi(disks, 'A', 'C', 'B');
            tower.showTotal();
        } else {
            System.out.print("Invalid input. ");
            System.out.println("Number of disks must be from 1 to 10.");
        }
    }
}

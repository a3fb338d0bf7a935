/** No recursion: the binary digits of a move's number tell its disk and its pegs. */
public class Iterative {
    public static void main(String[] args) {
        int n = 3; // the number of disks
        String pegs = n % 2 == 1 ? "ABC" : "ACB"; // so that the tower ends on C
        for (int move = 1; move < 1 << n; move++) {
            int disk = Integer.numberOfTrailingZeros(move) + 1; // the lowest 1 bit
            char from = pegs.charAt((move & (move - 1)) % 3); // where it is
            char to = pegs.charAt(((move | (move - 1)) + 1) % 3); // where it goes
            System.out.println("Move disk " + disk + " from " + from + " to " + to);
        }
    }
}

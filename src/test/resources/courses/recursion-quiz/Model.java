public class Quiz {
    // A square pyramid of cans has 1 can on top, 4 below that, then 9, and so on.
    // Return the number of cans in a pyramid of the given number of layers (0 or more).
    //POINTS 2
    //CALL 0
    //CALL 3
    //CALL HIDDEN 10
    public static int cans(int layers) {
        if (layers == 0) return 0;
        return layers * layers + cans(layers - 1);
    }

    // Return whether s reads the same in both directions.
    //POINTS 3
    //CALL "level"
    //CALL "noon"
    //CALL "label"
    //CALL ""
    public static boolean mirrored(String s) {
        if (s.length() < 2) return true;
        return s.charAt(0) == s.charAt(s.length() - 1) && mirrored(s.substring(1, s.length() - 1));
    }

    // Return the largest of the first n items of a, for 1 <= n <= a.length.
    //POINTS 5
    //CALL {3, 9, 4}, 3
    //CALL {8, 2, 11}, 2
    //CALL {5}, 1
    //CALL HIDDEN {1, 2, 3, 7}, 4
    public static int largest(int[] a, int n) {
        if (n == 1) return a[0];
        return Math.max(a[n - 1], largest(a, n - 1));
    }
}

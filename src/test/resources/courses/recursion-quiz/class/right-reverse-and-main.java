public class Quiz {
    public static int cans(int layers) {
        if (layers < 1) return 0;
        return (int) Math.pow(layers, 2) + cans(layers - 1);
    }
    public static boolean mirrored(String s) { return s.equals(backwards(s)); }
    static String backwards(String s) { return s.isEmpty() ? s : backwards(s.substring(1)) + s.charAt(0); }
    public static int largest(int[] a, int n) { return a[where(a, n - 1)]; }
    static int where(int[] a, int i) {
        if (i == 0) return 0;
        int j = where(a, i - 1);
        return a[i] > a[j] ? i : j;
    }
    public static void main(String[] args) {
        System.out.println(cans(3) + " " + mirrored("eye") + " " + largest(new int[] {1, 4}, 2));
    }
}

public class Shapes {
    public static void bowtie(int n) {
        System.out.print("*".repeat(n));
        if (n == 1) return;
        bowtie(n - 1);
        System.out.print("*".repeat(n));
    }
}

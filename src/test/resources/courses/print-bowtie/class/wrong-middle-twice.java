public static void bowtie(int n) {
    if (n == 0) return;
    System.out.println("*".repeat(n));
    bowtie(n - 1);
    System.out.println("*".repeat(n));
}

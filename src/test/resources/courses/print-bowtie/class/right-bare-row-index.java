public static void bowtie(int n) {
    rows(1 - n, n);
}

private static void rows(int k, int n) {
    if (k == n) return;
    System.out.printf("%s%n", "*".repeat(Math.abs(k) + 1));
    rows(k + 1, n);
}

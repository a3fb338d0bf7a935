class Pattern {
    void bowtie(int n) { down(n); up(2, n); }
    void down(int k) { if (k > 0) { row(k); down(k - 1); } }
    void up(int k, int n) { if (k <= n) { row(k); up(k + 1, n); } }
    void row(int k) {
        if (k == 0) System.out.println();
        else { System.out.print('*'); row(k - 1); }
    }
}

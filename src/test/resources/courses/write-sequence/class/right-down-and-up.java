public void writeSequence(int n) {
    if (n < 1) {
        throw new IllegalArgumentException();
    }
    down((n + 1) / 2);
    up(n % 2 == 0 ? 1 : 2, (n + 1) / 2);
}

private void down(int k) {
    System.out.print(k);
    if (k > 1) {
        System.out.print(' ');
        down(k - 1);
    }
}

private void up(int k, int top) {
    if (k > top) return;
    System.out.print(" " + k);
    up(k + 1, top);
}

class Sorter {
    int[] sorted(int[] xs) { return xs.length == 0 ? new int[0] : piece(xs, 0, xs.length - 1); }
    int[] piece(int[] xs, int first, int last) {
        if (first == last) return new int[] {xs[first]};
        int mid = (first + last) / 2;
        return merge(piece(xs, first, mid), 0, piece(xs, mid + 1, last), 0, new int[last - first + 1]);
    }
    int[] merge(int[] p, int i, int[] q, int j, int[] out) {
        if (i + j == out.length) return out;
        boolean fromP = j == q.length || i < p.length && p[i] <= q[j];
        out[i + j] = fromP ? p[i] : q[j];
        return fromP ? merge(p, i + 1, q, j, out) : merge(p, i, q, j + 1, out);
    }
}

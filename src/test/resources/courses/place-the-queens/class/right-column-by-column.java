public int[] queens(int size) {
    int[] answer = new int[size];
    Arrays.fill(answer, -1);
    if (fillColumn(answer, 0, new HashSet<>(), new HashSet<>())) return answer;
    return null;
}

private boolean fillColumn(int[] answer, int col, Set<Integer> sums, Set<Integer> diffs) {
    if (col == answer.length) return true;
    for (int row = 0; row < answer.length; row++) {
        if (answer[row] != -1 || sums.contains(row + col) || diffs.contains(row - col)) continue;
        answer[row] = col;
        sums.add(row + col);
        diffs.add(row - col);
        if (fillColumn(answer, col + 1, sums, diffs)) return true;
        answer[row] = -1;
        sums.remove(row + col);
        diffs.remove(row - col);
    }
    return false;
}

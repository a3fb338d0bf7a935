static void diceSum(int dice, int total) {
    tryFace(new int[dice], 0, 1, total);
}

static void tryFace(int[] roll, int i, int face, int left) {
    if (i == roll.length) {
        if (left == 0) System.out.println(Arrays.toString(roll));
    } else if (face <= 6) {
        roll[i] = face;
        tryFace(roll, i + 1, 1, left - face);
        tryFace(roll, i, face + 1, left);
    }
}

public static int rob(int[] houses) {
    return walk(houses, 0, 0, 0);
}

static int walk(int[] houses, int i, int twoBack, int oneBack) {
    if (i == houses.length) return oneBack;
    return walk(houses, i + 1, oneBack, Math.max(oneBack, twoBack + houses[i]));
}

public static void diceSum(int dice, int total) {
    search(dice, total, new LinkedList<>());
}

private static void search(int dice, int total, LinkedList<Integer> soFar) {
    if (total == 0) {
        System.out.println(soFar);
    } else if (dice > 0) {
        for (int i = 1; i <= 6; i++) {
            soFar.addLast(i);
            search(dice - 1, total - i, soFar);
            soFar.removeLast();
        }
    }
}

// Draw a trunk, and two smaller trees on top.
//CALL 4, 50, 0, 90
//CALL 1, 50, 0, 90
//CALL 3, 50, 0, 90
void tree(int n, long x, long y, int angle) {
    if (n == 0) return;
    double turn = Math.toRadians(angle);
    long x2 = x + Math.round(10 * n * Math.cos(turn));
    long y2 = y + Math.round(10 * n * Math.sin(turn));
    StdDraw.setScale(-10, 110);
    StdDraw.setPenRadius(n * 0.005);
    StdDraw.line(x, y, x2, y2);
    tree(n - 1, x2, y2, angle + 30);
    tree(n - 1, x2, y2, angle - 30);
}

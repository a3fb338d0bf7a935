// Draw a triangle made of three smaller ones.
//CALL 3, 0.0, 0.0, 1.0
//CALL 0, 0.0, 0.0, 1.0
//CALL 1, 0.2, 0.1, 0.5
void triangle(int n, double x, double y, double side) {
    double half = side / 2;
    if (n == 0) {
        double[] xs = {x, x + half, x + side};
        double[] ys = {y, y + side, y};
        StdDraw.setPenColor(StdDraw.BOOK_BLUE);
        StdDraw.filledPolygon(xs, ys);
        return;
    }
    triangle(n - 1, x, y, half);
    triangle(n - 1, x + half, y, half);
    triangle(n - 1, x + half / 2, y + half, half);
}

// Draw a mark, and a smaller ruler on each side.
//CALL 3, 0.0, 1.0
//CALL 1, 0.0, 1.0
//CALL 4, 0.1, 0.9
void ruler(int n, double left, double right) {
    if (n == 0) return;
    double middle = (left + right) / 2;
    StdDraw.setPenRadius(0.008);
    StdDraw.line(middle, 0.2, middle, 0.2 + n * 0.15);
    ruler(n - 1, left, middle);
    ruler(n - 1, middle, right);
}

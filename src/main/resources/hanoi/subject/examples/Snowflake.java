Turtle pen = new Turtle(0.095, 0.73, 0);

void side(int n, int length) {
    if (n == 0) {
        pen.goForward(length / 100.0);
        return;
    }
    side(n - 1, length / 3);
    pen.turnLeft(60);
    side(n - 1, length / 3);
    pen.turnLeft(-120);
    side(n - 1, length / 3);
    pen.turnLeft(60);
    side(n - 1, length / 3);
}

// Draw Koch's snowflake: three sides, each made of four smaller ones.
//CALL 2
//CALL 0
//CALL 3
void snowflake(int n) {
    pen.setPenRadius(0.006);
    for (int i = 0; i < 3; i++) {
        side(n, 81);
        pen.turnLeft(-120);
    }
}

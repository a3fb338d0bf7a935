public static long routes(int east, int north) {
    if (east == 0 || north == 0) return 1;
    return routes(east - 1, north) + routes(east, north - 1);
}

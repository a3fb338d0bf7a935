static long routes(int east, int north) {
    // C(e+n, n) = C(e+n-1, n-1) * (e+n) / n
    if (north == 0) return 1;
    return routes(east, north - 1) * (east + north) / north;
}

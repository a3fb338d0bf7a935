// no for or while here, as promised
static long multiply(long x, long y) {
    return y == 0 ? 0 : ((y & 1) == 1 ? x : 0) + multiply(x << 1, y >> 1);
}

// fib(92) is the last one that fits in a long.
long[] known = new long[93];

// Return Fibonacci number n, and remember it.
//CALL 5
//CALL 1
//CALL 9
long fib(int n) {
    if (n <= 1) {
        return n;
    }
    if (known[n] == 0) {
        known[n] = fib(n - 1) + fib(n - 2);
    }
    return known[n];
}

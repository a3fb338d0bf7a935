import java.util.Arrays;

int[] known = new int[10];

// Return Fibonacci number n, and remember it.
//CALL 5
//CALL 1
//CALL 9
int fib(int n) {
    if (n <= 1) {
        return n;
    }
    if (n >= known.length) {
        known = Arrays.copyOf(known, n + 1);
    }
    if (known[n] == 0) {
        known[n] = fib(n - 1) + fib(n - 2);
    }
    return known[n];
}

class Solution {
    public double power(double base, int exp) {
        if (exp == 0) return 1;
        double half = power(base, exp / 2);
        if (exp % 2 == 0) return half * half;
        return exp > 0 ? half * half * base : half * half / base;
    }
}

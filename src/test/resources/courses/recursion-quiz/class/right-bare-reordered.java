int largest(int[] a, int n) {
  if (n == 0) return Integer.MIN_VALUE;
  int rest = largest(a, n - 1);
  return rest > a[n - 1] ? rest : a[n - 1];
}

int cans(int k) {
  return k <= 1 ? k : cans(k - 1) + k * k;
}

boolean mirrored(String s) {
  if (s.isEmpty() || s.length() == 1) return true;
  if (!s.endsWith(s.substring(0, 1))) return false;
  return mirrored(s.substring(1, s.length() - 1));
}

public int hailstone(long x) {
  if (x < 3) return (int) x - 1;
  // 3x+1 is always even so I can halve straight away
  if (x % 2 == 1) return 2 + hailstone((3 * x + 1) / 2);
  return 1 + hailstone(x / 2);
}

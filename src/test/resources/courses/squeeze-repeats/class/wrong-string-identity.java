public String squeeze(String s) {
  if (s.length() <= 1) return s;
  if (s.substring(0, 1) == s.substring(1, 2)) return squeeze(s.substring(1));
  return s.substring(0, 1) + squeeze(s.substring(1));
}

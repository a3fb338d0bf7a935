public String squeeze(String s) {
  if (s.length() < 2) return s;
  if (s.charAt(0) == s.charAt(1)) return s.charAt(0) + squeeze(s.substring(2));
  return s.charAt(0) + squeeze(s.substring(1));
}

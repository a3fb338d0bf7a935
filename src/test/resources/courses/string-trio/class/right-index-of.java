public String pairStar(String s) {
  if (s.length() <= 1) return s;
  if (s.substring(0, 1).equals(s.substring(1, 2)))
    return s.substring(0, 1) + "*" + pairStar(s.substring(1));
  return s.substring(0, 1) + pairStar(s.substring(1));
}

public String endX(String s) {
  int at = s.indexOf('x');
  if (at == -1) return s;
  return s.substring(0, at) + endX(s.substring(at + 1)) + 'x';
}

public int strCount(String s, String t) {
  int at = s.indexOf(t);
  return at < 0 ? 0 : 1 + strCount(s.substring(at + t.length()), t);
}

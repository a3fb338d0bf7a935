public String pairStar(String str) {
  if (str.length() < 2) return str;
  if (str.charAt(0) == str.charAt(1)) return str.charAt(0) + "*" + pairStar(str.substring(1));
  return str.charAt(0) + pairStar(str.substring(1));
}

public String endX(String str) {
  if (str.length() == 0) return str;
  if (str.charAt(0) == 'x') return endX(str.substring(1)) + "x";
  return str.charAt(0) + endX(str.substring(1));
}

// ran out of time for strCount

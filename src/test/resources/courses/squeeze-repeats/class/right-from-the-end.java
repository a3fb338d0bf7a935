public String squeeze(String str) {
  int n = str.length();
  if (n <= 1) return str;
  String front = squeeze(str.substring(0, n - 1));
  String last = str.substring(n - 1);
  return front.endsWith(last) ? front : front + last;
}

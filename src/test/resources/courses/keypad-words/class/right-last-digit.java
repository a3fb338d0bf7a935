List<String> letterCombinations(String s) {
    List<String> words = new ArrayList<>();
    if (s.equals("")) return words;
    List<String> shorter = s.length() == 1 ? Arrays.asList("") : letterCombinations(s.substring(0, s.length() - 1));
    for (char c = 'z'; c >= 'a'; c--)
        if ("22233344455566677778889999".charAt(c - 'a') == s.charAt(s.length() - 1))
            for (String w : shorter) words.add(w + c);
    return words;
}

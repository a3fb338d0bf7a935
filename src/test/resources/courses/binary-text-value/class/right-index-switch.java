class Week9 {
    int binaryValue(String b) throws IllegalArgumentException {
        if (b == null || b.equals("")) throw new IllegalArgumentException("Nothing to convert");
        return upTo(b.toCharArray(), b.length() - 1);
    }
    int upTo(char[] cs, int i) {
        if (i < 0) return 0;
        switch (cs[i]) {
            case '0': return 2 * upTo(cs, i - 1);
            case '1': return 2 * upTo(cs, i - 1) + 1;
            default: throw new IllegalArgumentException("position " + i);
        }
    }
}

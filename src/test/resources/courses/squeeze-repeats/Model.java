// Return s with every run of the same character cut down to one: "bookkeeper" gives "bokeper".
// Upper and lower case are different characters. Use recursion and no loops.
//RULE no-loops
//CALL "bookkeeper"
//CALL "hello"
//CALL "abc"
//CALL ""
//CALL HIDDEN "aabbaa"
public String squeeze(String s) {
    if (s.length() < 2) return s;
    if (s.charAt(0) == s.charAt(1)) return squeeze(s.substring(1));
    return s.charAt(0) + squeeze(s.substring(1));
}

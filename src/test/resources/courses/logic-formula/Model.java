// A formula of logic is a Const, a Not, an And or an Or. Write the four classes, with the constructors
// Const(boolean), Not(Formula), And(Formula, Formula) and Or(Formula, Formula). Each implements Formula,
// and its eval() returns whether the formula is true, by asking its parts.
interface Formula {
    boolean eval();
}

class Const implements Formula {
    private final boolean value;
    Const(boolean value) { this.value = value; }
    public boolean eval() { return value; }
}

class Not implements Formula {
    private final Formula inner;
    Not(Formula inner) { this.inner = inner; }
    public boolean eval() { return !inner.eval(); }
}

class And implements Formula {
    private final Formula left, right;
    And(Formula left, Formula right) { this.left = left; this.right = right; }
    public boolean eval() { return left.eval() && right.eval(); }
}

class Or implements Formula {
    private final Formula left, right;
    Or(Formula left, Formula right) { this.left = left; this.right = right; }
    //CALL new Or(new Const(false), new Const(true)).eval()
    //CALL new Or(new Not(new Const(true)), new And(new Const(true), new Const(false))).eval()
    //CALL new Or(new Or(new Const(false), new Not(new Not(new Const(true)))), new Const(false)).eval()
    //CALL HIDDEN new Or(new Const(false), new Or(new Const(false), new And(new Const(false), new Const(true)))).eval()
    //CALL HIDDEN new Or(new And(new Const(true), new Not(new Const(false))), new Const(false)).eval()
    public boolean eval() { return left.eval() || right.eval(); }
}

package logic;

interface Formula {
    boolean eval();
}

class Const implements Formula {
    boolean b;
    public Const(boolean b) { this.b = b; }
    public boolean eval() { return b; }
}

class Not implements Formula {
    Formula operand;
    public Not(Formula f) { operand = f; }
    public boolean eval() { return !operand.eval(); }
}

abstract class Binary implements Formula {
    private final Formula a, b;
    Binary(Formula a, Formula b) { this.a = a; this.b = b; }
    abstract boolean combine(boolean x, boolean y);
    @Override public boolean eval() { return combine(a.eval(), b.eval()); }
}

class And extends Binary {
    And(Formula a, Formula b) { super(a, b); }
    boolean combine(boolean x, boolean y) { return x & y; }
}

class Or extends Binary {
    Or(Formula a, Formula b) { super(a, b); }
    boolean combine(boolean x, boolean y) { return x | y; }
}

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

class And implements Formula {
    Formula a, b;
    And(Formula a, Formula b) { this.a = a; this.b = b; }
    public boolean eval() { return a.eval() && b.eval(); }
}

class Or implements Formula {
    Formula a, b;
    Or(Formula a, Formula b) { this.a = a; this.b = b; }
    public boolean eval() {
        if (a.eval()) return true;
        return eval();
    }
}

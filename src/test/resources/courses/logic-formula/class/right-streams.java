import java.util.List;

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
    private final List<Formula> parts;
    And(Formula x, Formula y) { parts = List.of(x, y); }
    public boolean eval() { return parts.stream().allMatch(Formula::eval); }
}

class Or implements Formula {
    private final List<Formula> parts;
    Or(Formula x, Formula y) { parts = List.of(x, y); }
    public boolean eval() { return parts.stream().anyMatch(Formula::eval); }
}

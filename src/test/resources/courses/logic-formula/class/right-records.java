interface Formula { boolean eval(); }

record Const(boolean truth) implements Formula {
    public boolean eval() { return truth; }
}

record Not(Formula f) implements Formula {
    public boolean eval() { return !f.eval(); }
}

record And(Formula p, Formula q) implements Formula {
    public boolean eval() { return p.eval() && q.eval(); }
}

record Or(Formula p, Formula q) implements Formula {
    public boolean eval() { return p.eval() || q.eval(); }
}

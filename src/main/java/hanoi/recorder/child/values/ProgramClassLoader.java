package hanoi.recorder.child.values;

/** Marks the class loader of a program's own classes, so that its objects can be told from the JDK's. */
public interface ProgramClassLoader {}

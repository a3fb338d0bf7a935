package hanoi.puzzle;

/** One disk going from one peg to another. A {@link Board} says whether it is legal. */
public record Move(Disk disk, Peg from, Peg to) {}

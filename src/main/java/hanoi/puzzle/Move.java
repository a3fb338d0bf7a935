package hanoi.puzzle;

/** One disk going from one peg to another. Whether it may is for a {@link Board} to say. */
public record Move(Disk disk, Peg from, Peg to) {}

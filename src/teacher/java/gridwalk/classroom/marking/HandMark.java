package gridwalk.classroom.marking;

/** What the teacher gave a written answer. */
public record HandMark(double points, String comment) {}

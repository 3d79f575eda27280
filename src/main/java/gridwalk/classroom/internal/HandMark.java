package gridwalk.classroom.internal;

/** What the teacher gave a written answer. */
record HandMark(double points, String comment) {}

package gridwalk.classroom.mutation;

import gridwalk.classroom.ipynb.CodeCell;

/**
 * A method of a master's solution, or the whole of its model file.
 *
 * @param line where it begins in its cell, counted from 1
 * @param name the method's name, or the file's
 */
record SolutionCode(CodeCell cell, int line, String name, String code) {}

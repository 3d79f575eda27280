/**
 * The teacher's jar, which sets and grades homework. The launcher starts {@code TeacherMain}, and each of its commands
 * is a class here. Students do not get this jar, and no notebook calls it.
 *
 * <p>A <em>master</em> is a teacher's notebook with solutions and hidden checks. {@code HomeworkCommand} reads it
 * ({@code master}), tries it out ({@code grading}, {@code mutation}), and writes the <em>handout</em> that students
 * fill in. What they hand back is a <em>submission</em>. {@code GradeCommand} unpacks a download of those ({@code
 * platform}), runs each ({@code grading}), adds the points given by hand ({@code marking}), and writes the results
 * ({@code report}, {@code gradebook}).
 */
package gridwalk.classroom;

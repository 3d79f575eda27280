/** Sets and grades homework, with nbgrader. Not offered to users. */
package gridwalk.classroom.internal;

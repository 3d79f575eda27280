/** What the checks share with the sliders. Not offered to users: anything here may change. */
package gridwalk.exercise.internal;

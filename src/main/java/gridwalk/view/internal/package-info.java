/** The drawing materials that the views and the exercises share. Not offered to users: anything here may change. */
package gridwalk.view.internal;

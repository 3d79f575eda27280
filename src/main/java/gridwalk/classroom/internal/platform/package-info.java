/** The formats of learning platforms: how their downloads are named and packed, and how their sheets are laid out. */
package gridwalk.classroom.internal.platform;

/**
 * Helpers that every package shares. {@code Require} checks arguments, and checks that the heap has room before a large
 * allocation. {@code Words} formats numbers and lists as English, and {@code Texts} formats any value, arrays included.
 * Not offered to users: anything here may change.
 */
package gridwalk.internal;

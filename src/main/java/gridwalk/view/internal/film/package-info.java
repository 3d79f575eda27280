/**
 * Gridwalk's own animations, made with the public {@code Animation} as anyone's would be. A <em>film</em> is a class
 * that turns one kind of result into frames and captions, for {@code Show.play}. Start at {@code FillFilm}, a short and
 * typical one. A caption's first line is its heading.
 */
package gridwalk.view.internal.film;

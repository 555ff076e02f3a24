title: A line has a cause, glyphs and both comments
why: Glyphs run from 0 to 255, may repeat, and stand between the cause and the comments.
requirements: [statement-syntax]
expect: valid

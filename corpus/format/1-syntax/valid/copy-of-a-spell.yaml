title: A spell is copied on the stack
why: Of the two strings, the first is the original's name and the second is the copy's.
requirements: [statement-syntax]
expect: valid

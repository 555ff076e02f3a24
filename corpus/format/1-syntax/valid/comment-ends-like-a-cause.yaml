title: A comment that follows a cause ends with by and an ID
why: The line's cause is the one before the semicolon, so the ID that ends the comment need not exist.
requirements: [statement-syntax, cause-exists]
expect: valid

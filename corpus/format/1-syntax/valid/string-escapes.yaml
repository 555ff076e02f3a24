title: Strings use all three escapes
why: An escaped quote does not end a string, and a quote after an escaped backslash does, in tags and in the body.
requirements: [statement-syntax, tag-syntax]
expect: valid

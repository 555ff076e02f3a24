title: A name of an extension is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/extension-has-strings-that-look-like-its-other-arguments

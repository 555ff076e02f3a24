title: Comments are the words that could come next
why: A comment is never a keyword, a name or a number, whatever it holds.
requirements: [statement-syntax]
expect: valid

title: Comments hold quotes, braces, backslashes and double spaces
why: Nothing inside a comment is a token. A brace comment ends at its first closing brace, whatever it opened.
requirements: [statement-syntax]
expect: valid

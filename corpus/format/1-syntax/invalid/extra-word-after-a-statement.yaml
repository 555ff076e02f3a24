title: A word follows a complete statement
why: Only a cause, glyphs and comments may follow a statement.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans

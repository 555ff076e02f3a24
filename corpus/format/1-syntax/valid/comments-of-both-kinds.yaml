title: Lines end in a brace comment and in a semicolon comment
why: A comment of either kind may follow a statement.
requirements: [statement-syntax, no-control-characters, utf8-encoding, line-endings]
expect: valid

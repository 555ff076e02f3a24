title: A stack entry has a semicolon comment
why: Other statements may have a semicolon comment, but the public validator rejects one after a stack entry.
requirements: [statement-syntax]
expect: undecided
question: May a semicolon comment follow a stack entry, as it may follow any other statement?

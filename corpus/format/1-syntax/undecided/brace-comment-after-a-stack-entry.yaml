title: A stack entry has a brace comment
why: Other statements may have a brace comment, but the public validator rejects one after a stack entry.
requirements: [statement-syntax]
expect: undecided
question: May a comment of either kind follow a stack entry, as it may follow any other statement?

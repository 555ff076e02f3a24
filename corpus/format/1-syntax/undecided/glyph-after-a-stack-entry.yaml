title: A stack entry has a glyph
why: Other statements may have a glyph, but the public validator rejects one after a stack entry.
requirements: [statement-syntax]
expect: undecided
question: May a glyph follow a stack entry, as it may follow any other statement?

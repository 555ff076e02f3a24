title: A search line stops after the word search
why: The line needs a zone next.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/own-and-opposing-libraries-are-searched

title: An ability has one string after its source's ID
why: That string is the source's name, so the text is missing.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/1-syntax/valid/tokens-enter-attacking

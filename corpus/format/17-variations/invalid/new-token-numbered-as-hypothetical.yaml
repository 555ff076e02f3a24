title: 'A main-line token is numbered #h1'
why: Tokens have no numbering of their own. Nor is 1 the next number, so the line is at fault however the h is read.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [33]
check: [17, 3]
also: [new-ids-in-sequence]
twin: format/1-syntax/valid/tokens-enter-attacking

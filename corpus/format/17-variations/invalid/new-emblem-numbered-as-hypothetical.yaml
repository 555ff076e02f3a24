title: 'A main-line emblem is numbered #h1'
why: An emblem takes an ordinary ID. Nor is 1 the next number, so the line is at fault however the h is read.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [34]
check: [17, 3]
also: [new-ids-in-sequence]
twin: format/1-syntax/valid/emblem-with-unknown-text

title: A new copy is made of a token that has ceased
why: The original on a new copy line is part of the statement, so it must be live.
requirements: [ids-are-live]
expect: invalid
lines: [43]
check: 3
twin: format/3-ids/valid/new-copy-of-the-token-that-is-left

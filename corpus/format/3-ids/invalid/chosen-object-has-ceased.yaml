title: A choose line names a token that has ceased
why: The object of a choice must be live.
requirements: [ids-are-live]
expect: invalid
lines: [42]
check: 3
twin: format/3-ids/valid/clone-copies-the-token-that-is-left

title: A card becomes a copy of a token that has ceased
why: The other object of a become-copy line must be live, although only its name is taken.
requirements: [ids-are-live]
expect: invalid
lines: [43]
check: 3
twin: format/3-ids/valid/clone-copies-the-token-that-is-left

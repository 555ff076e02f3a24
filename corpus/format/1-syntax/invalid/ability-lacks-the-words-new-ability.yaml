title: An ability is introduced without the words new ability
why: An ID followed by a kind and a source has the form of a stack entry, and is no event.
requirements: [nesting]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/mana-of-five-colors

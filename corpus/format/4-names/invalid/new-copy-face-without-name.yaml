title: A new copy has a face and an unknown name
why: A face is part of a name, so it cannot be known when the name is not. That holds for a copy as for a card.
requirements: [face-needs-name]
expect: invalid
lines: [26]
check: 4
twin: format/4-names/valid/token-and-copy-with-unknown-names

title: A token whose name is unknown is identified
why: A token without a name is not a hidden card.
requirements: [identify-hidden-only]
expect: invalid
lines: [27]
check: 15
twin: format/4-names/valid/token-and-copy-with-unknown-names

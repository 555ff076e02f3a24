title: Azorius Signet adds only {W}
why: Symbols that stand together are not a choice.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Azorius Signet, Forest]
expect: invalid
lines: [32-36]
twin: 0006/3-adding/valid/signet-adds-one-of-each

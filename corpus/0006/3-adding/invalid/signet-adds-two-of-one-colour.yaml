title: Azorius Signet adds {W}{W}
why: Both symbols are in the text and the amount is right, but the text gives one of each.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Azorius Signet, Forest]
expect: invalid
lines: [32-37]
twin: 0006/3-adding/valid/signet-adds-one-of-each

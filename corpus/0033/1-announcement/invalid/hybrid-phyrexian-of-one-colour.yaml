title: Tamiyo announces {G/G/P}
why: A hybrid Phyrexian symbol has two different colours.
requirements: [symbol-exists]
rules: ['107.4']
expect: invalid
lines: [36]
twin: 0033/1-announcement/valid/tamiyo-from-the-graveyard-with-life

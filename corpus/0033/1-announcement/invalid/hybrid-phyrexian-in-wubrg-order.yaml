title: Tamiyo announces {U/G/P}
why: Sorting the colours in WUBRG order misspells this symbol, which is {G/U/P}.
requirements: [symbol-exists]
rules: ['107.4']
expect: invalid
lines: [36]
twin: 0033/1-announcement/valid/tamiyo-from-the-graveyard-with-life

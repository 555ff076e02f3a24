title: Dryad Militant announces its hybrid symbol as life
why: Life is a way to pay Phyrexian symbols only.
requirements: [symbol-payment]
rules: [107.4e, 107.4f]
expect: invalid
lines: [30]
twin: 0033/1-announcement/valid/militant-with-mana-omitted

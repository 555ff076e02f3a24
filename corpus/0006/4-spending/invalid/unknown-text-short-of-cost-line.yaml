title: An ability with unknown text is paid less than its cost line
why: An unknown text does not excuse a total that the record states.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h, 602.2b]
expect: invalid
lines: [34-37]
twin: 0006/4-spending/valid/cost-line-on-unknown-text

title: An ability with no text announces {G} and its cost has none
why: The announcement is enough to show the fault, with no activation cost to read.
requirements: [first-cost-has-payments]
rules: [601.2f]
expect: invalid
lines: [37-52]
twin: 0033/2-cost-values/valid/ability-with-unknown-text-and-a-cost-line

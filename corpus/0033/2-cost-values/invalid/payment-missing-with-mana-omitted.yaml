title: Emptiness announces white and its cost is black in a record that omits mana
why: Only the costs family waives the match between announcements and the first old value.
requirements: [first-cost-has-payments]
rules: [601.2f]
expect: invalid
lines: [36-41]
twin: 0033/2-cost-values/valid/cost-line-with-mana-omitted

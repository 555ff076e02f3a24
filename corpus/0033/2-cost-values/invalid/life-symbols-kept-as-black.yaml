title: A symbol announced as life stays in Dismember's cost as {B}
why: With one symbol as life the cost starts at {1}{B}. Keeping the second {B} charges for that symbol twice.
requirements: [first-cost-matches-card]
rules: [601.2f]
cards: [Dismember]
expect: invalid
lines: [35-51]
twin: 0033/2-cost-values/valid/dismember-with-mana-under-thalia

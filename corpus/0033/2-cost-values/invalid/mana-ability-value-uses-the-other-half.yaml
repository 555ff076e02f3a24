title: Graven Cairns announces {R} and its cost line starts at {B}
why: A mana ability's first old value must hold the half that was announced.
requirements: [first-cost-has-payments]
rules: [601.2f]
expect: invalid
lines: [46-52]
twin: 0033/2-cost-values/valid/mana-ability-with-a-cost-line

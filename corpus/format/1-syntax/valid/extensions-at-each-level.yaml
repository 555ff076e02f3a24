title: Extensions stand at the top level and under deck, pregame, turn and step
why: An extension may stand at any level, and does not count in the order of sections.
requirements: [nesting, section-order, statement-syntax]
expect: valid

title: A source is tapped by its controller when mana is partial
why: The cause names neither the ability nor its source, but the line taps the source in the ability's window. It is the
  cost, with a wrong cause.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Mana Confluence]
expect: invalid
lines: [28-32]
twin: 0006/2-costs/valid/costs-are-attributed-when-mana-is-partial

title: An Island makes mana untapped and its controller passes
why: The {T} inside reminder parentheses is a real cost, and a pass closes the window.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Island]
expect: invalid
lines: [28-30]
twin: 0006/2-costs/valid/opponent-taps-a-basic-land

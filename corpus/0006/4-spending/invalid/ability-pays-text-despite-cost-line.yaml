title: Mind Stone under Suppression Field is paid with one mana
why: The payment matches the text, but the cost line has raised the total.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Forest, Mind Stone, Sol Ring, Suppression Field]
expect: invalid
lines: [39-44]
twin: 0006/4-spending/valid/ability-cost-line-overrides-text

title: A Forest adds {C} under an effect of Silence
why: An effect with no text is still explained by its source, which does nothing to mana.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest, Silence]
expect: invalid
lines: [31-34]
twin: 0006/3-adding/valid/effect-of-an-unknown-source

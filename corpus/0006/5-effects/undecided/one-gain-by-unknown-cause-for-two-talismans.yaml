title: Two Pristine Talismans are followed by one gain of 2 life with an unknown cause
why: A source that sees only the total may write it once, but item 5 gives each effect its own ability as the cause.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
expect: undecided
question: May one life line with an unknown cause stand for the gains that two mana abilities caused?

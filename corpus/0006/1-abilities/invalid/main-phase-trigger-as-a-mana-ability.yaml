title: Eladamri's Vineyard's trigger has the kind mana
why: A text that starts with At triggers on a phase, which is not mana being made.
requirements: [mana-trigger-event]
rules: [605.1b]
cards: [Eladamri's Vineyard]
expect: invalid
lines: [27-29]
twin: 0006/1-abilities/valid/main-phase-trigger-uses-the-stack

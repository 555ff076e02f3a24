title: Llanowar Elves' ability is recorded as activated and resolves
why: Its text does nothing but add mana, so its kind is mana and it skips the stack.
requirements: [mana-ability-kind]
rules: [605.1a]
cards: [Llanowar Elves]
expect: invalid
lines: [28]
twin: 0006/1-abilities/valid/opponents-elves-make-mana-at-once

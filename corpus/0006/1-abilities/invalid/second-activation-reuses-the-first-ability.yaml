title: A second activation is credited to the first one's ID
why: One ID is made to stand for the printed ability, so its cost and its mana come again after its window has closed.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: invalid
lines: [27, 31-32]
twin: 0006/1-abilities/valid/each-activation-has-its-own-id

title: Llanowar Loamspeaker's mana is added by an ability that resolves from the stack
why: The whole text has an ability that uses the stack, but that one adds no mana.
requirements: [mana-ability-kind]
rules: [605.1a, 605.3b]
cards: [Llanowar Loamspeaker]
expect: invalid
lines: [27-31]
twin: 0006/1-abilities/valid/whole-text-with-a-stack-ability-adds-at-once

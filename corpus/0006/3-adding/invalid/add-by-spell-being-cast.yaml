title: Mana is added by the spell that it will pay for
why: The cause says where mana came from, not what it is for.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [32]
twin: 0006/3-adding/valid/mana-made-during-cast

title: Ancient Tomb takes 2 life with no damage line before the spell resolves
why: The line is owed for any amount of damage, and a resolve line closes the ability's window when priority is omitted.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
cards: [Ancient Tomb, Mind Stone]
expect: invalid
lines: [30-36]
twin: 0006/5-effects/valid/ancient-tomb-deals-two

title: Talisman of Impulse is the cause of its own damage
why: The permanent deals the damage and the ability causes it. Using the permanent as the cause is an alternative that
  the decision rejects.
requirements: [mana-damage-cause]
rules: [120.2b]
cards: [Forest, Sol Ring, Sowing Mycospawn, Talisman of Impulse]
expect: invalid
lines: [34-47]
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop

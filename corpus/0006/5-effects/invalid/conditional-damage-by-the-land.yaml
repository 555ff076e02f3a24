title: Tomb of Urami is the cause of its own conditional damage
why: A condition excuses a missing damage line. It does not allow the permanent as the cause of one that is written.
requirements: [mana-damage-cause]
rules: [120.2b]
cards: [Dark Ritual, Gray Ogre, Tomb of Urami]
expect: invalid
lines: [31-38]
twin: 0006/5-effects/valid/conditional-damage-is-dealt

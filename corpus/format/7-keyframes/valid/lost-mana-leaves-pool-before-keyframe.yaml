title: Lost mana leaves the pool before a keyframe
why: The lose-mana line empties the pool; the mana ability is live but never listed.
requirements: [keyframe-matches-state]
expect: valid

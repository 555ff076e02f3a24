title: The player whose turn it is not loses unspent mana before the keyframe
why: The lose-mana line empties that pool, with no step line after it to check.
requirements: [keyframe-matches-state]
expect: valid

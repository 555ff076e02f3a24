title: A whole game with hybrid and Phyrexian spells
why: Symbols are announced, paid for and repeated in snapshots from the first turn to the last, among combat and returning creatures.
requirements: [keyframe-matches-state, snapshot-matches-stack, pool-holds-mana, result-follows-ending]
expect: valid

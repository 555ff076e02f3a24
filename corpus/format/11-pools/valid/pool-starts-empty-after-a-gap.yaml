title: Mana is added and lost after the keyframe that ends a gap
why: Mana that was lost unseen in the gap leaves no debt, so the pool counts from nothing again.
requirements: [pool-holds-mana, pool-empty-at-step]
expect: valid

title: A pool holds mana at a step after an incomplete line
why: The mana may have been spent or lost in the gap.
requirements: [pool-empty-at-step]
expect: valid

title: A pool holds mana at a step when mana is partial
why: A source that records mana only in part need not show where added mana went.
requirements: [pool-empty-at-step]
expect: valid

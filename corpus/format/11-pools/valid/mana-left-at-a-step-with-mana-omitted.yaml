title: A pool holds mana at a step when mana is omitted
why: A source that never records mana need not show where added mana went.
requirements: [pool-empty-at-step]
expect: valid

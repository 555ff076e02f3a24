title: One mana is paid twice
why: The first pay line takes the mana out of the pool.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a, '118.10']
expect: invalid
lines: [34]
check: 11
twin: 0006/4-spending/valid/mana-made-before-cast

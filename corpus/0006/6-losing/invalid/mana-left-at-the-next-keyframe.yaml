title: Mana is still in the pool at the next turn's keyframe
why: A keyframe stands for empty pools, so it disagrees with the replayed state.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: invalid
lines: [38]
check: 7
twin: 0006/6-losing/valid/mana-lost-before-the-next-turn

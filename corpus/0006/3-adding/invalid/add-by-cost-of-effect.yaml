title: Channel's mana has the same cost cause as its life payment
why: The life is the cost and the mana is the result, for an effect as for an ability.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [52]
twin: 0006/3-adding/valid/channel-effect-adds

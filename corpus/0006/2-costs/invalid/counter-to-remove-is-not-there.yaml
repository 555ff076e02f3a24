title: Gemstone Mine pays with a counter that it does not have
why: The keyframe shows no mining counter, so there is none to remove.
requirements: [mana-cost-is-payable]
rules: ['118.3']
expect: invalid
lines: [29]
check: 10
twin: 0006/2-costs/valid/gemstone-mine-is-sacrificed-as-an-effect

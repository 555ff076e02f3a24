title: An Adventure that fizzles into exile is on no adventure
why: Another rule cause does not count as the resolve rule.
requirements: [keyframe-matches-state]
expect: valid

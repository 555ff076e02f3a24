title: A step directly follows a keyframe that drops mana
why: The public validator checks the step line before the keyframe has emptied the pool.
requirements: [keyframe-matches-state]
expect: undecided
question: When mana is left in a pool during an incomplete stretch, does the next keyframe empty the pool before the step
  line that directly follows it is checked?

title: A granted mana ability's damage follows a condition that is not met
why: The sentence ends as a painland's does, but it opens with If, so no damage line is owed.
requirements: [mana-damage-recorded]
rules: [120.3a]
expect: valid
replay:
- line: 36
  life: {PlayerA: 20}
  pools: {PlayerA: '{G}'}

title: Two painlands' damage is followed by one loss of 2 life with an unknown cause
why: A source that sees only the total may write it once, and by ? may stand for both abilities.
requirements: [mana-damage-costs-life]
rules: [120.3a]
expect: valid
replay:
- line: 38
  life: {PlayerA: 18}

title: Weather Maker loses two of three counters on one line
why: One line pays for several counters, by the difference of its values.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{C}{C}'}

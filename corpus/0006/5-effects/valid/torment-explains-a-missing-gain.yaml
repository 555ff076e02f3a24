title: Pristine Talisman gains nothing under Everlasting Torment
why: Where players cannot gain life, there is no line to write.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
expect: valid
replay:
- line: 32
  life: {PlayerA: 20}

title: Two Pristine Talismans are followed by one gain of 2 life with an unknown cause
why: A source that sees only the total may write it once, and by ? may stand for both abilities.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
expect: valid
replay:
- line: 36
  life: {PlayerA: 22}

title: Soulmender's ability uses the stack
why: An ability that costs only a tap and has no target is still no mana ability if it could add no mana.
requirements: [mana-ability-kind]
rules: [605.1a]
expect: valid
replay:
- line: 30
  life: {PlayerA: 21}

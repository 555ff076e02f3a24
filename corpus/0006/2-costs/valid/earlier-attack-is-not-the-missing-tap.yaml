title: Llanowar Elves attacks, untaps, and makes mana with its tap unrecorded
why: With mana partial, the tap may be absent. The tap for the attack came before the window, so it is not that cost with
  a wrong cause.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 47
  pools: {PlayerA: '{G}', PlayerB: ''}

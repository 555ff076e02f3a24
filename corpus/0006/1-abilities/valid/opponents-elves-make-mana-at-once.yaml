title: The nonactive player's Llanowar Elves make mana at once
why: An activated ability that only adds mana has the kind mana, whoever activates it and on whichever turn.
requirements: [mana-ability-kind, mana-ability-off-stack]
rules: [605.1a, 605.3b]
expect: valid
replay:
- line: 31
  pools: {PlayerA: '', PlayerB: '{G}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerB, mana: '{G}'}

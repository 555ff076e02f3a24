title: A triggered mana ability is created before the land's mana is added
why: Another ability's creation does not close the Forest's window, so the Forest's add line is still in time.
requirements: [mana-ability-immediate, mana-ability-off-stack]
rules: [605.3b, 605.4a]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#4':
      source: '#2'
      added: []
- line: 34
  pools: {PlayerA: '{G}{G}', PlayerB: ''}

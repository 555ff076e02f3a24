title: An unspent {G} is lost after both players pass
why: The mana stays through the passes and is lost on the step's last line. Priority in the next step is not affected.
requirements: [lose-event-form, unspent-mana-is-lost, lose-only-unspent, lose-cause, lose-at-step-end]
rules: ['106.4', '500.5', 703.4q]
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{G}', PlayerB: ''}
- line: 34
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 20}
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{G}'}
      paid: ''

title: Mana is lost at the end of a step whose passes are not recorded
why: The loss needs no pass line before it. It only has to come after the step's last priority.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{G}', PlayerB: ''}
- line: 33
  pools: {PlayerA: '', PlayerB: ''}

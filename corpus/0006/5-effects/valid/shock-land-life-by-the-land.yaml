title: Stomping Ground's 2 life is caused by the land itself
why: The life is paid as the land enters and has nothing to do with its mana ability, so the permanent is a proper cause
  and no damage is dealt.
requirements: [mana-damage-life-cause, mana-damage-recorded, mana-effect-changes-state]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 18, PlayerB: 20}
- line: 40
  pools: {PlayerA: '{R}{G}', PlayerB: ''}
  life: {PlayerA: 17, PlayerB: 20}
  objects:
    '#4': {source: '#1', life_paid: 0}

title: A life payment follows the life lost to a painland
why: Only the first loss after the damage is its result. The next one is paid for Vault Skirge and has its own cause.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 17, PlayerB: 20}
  objects:
    '#2': {paid: '{R}', life_paid: 2}
    '#3': {life_paid: 0}

title: Phyrexian Purge is paid with four mana and 3 life for one target
why: Mana and life are separate lines under the same cost.
requirements: [pay-cause]
rules: ['119.4', 601.2h]
report: https://github.com/magefree/mage/pull/2920
expect: valid
replay:
- line: 49
  pools: {PlayerA: ''}
  life: {PlayerA: 2, PlayerB: 20}
  objects:
    '#4': {paid: '{B}{R}{C}{C}', life_paid: 3}

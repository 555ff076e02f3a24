title: The record stops between a painland's mana and its damage
why: An incomplete line comes before the ability's window closes, so the damage may be among the missing events.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 29
  pools: {PlayerA: '{R}', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 20}

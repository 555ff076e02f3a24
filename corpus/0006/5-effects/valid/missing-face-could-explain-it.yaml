title: Overabundance deals 2 damage beside a flipped Akki Lavarunner
why: The face that adds to red damage is one whose text the facts may lack, and then it could say anything.
requirements: [mana-damage-amount]
rules: [120.2b]
expect: valid
replay:
- line: 38
  life: {PlayerA: 18}
  pools: {PlayerA: '{G}{G}'}

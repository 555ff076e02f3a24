title: Phyrexian Unlife keeps a player in the game after paying their last 2 life
why: A payment to exactly 0 is legal and need not end the game.
requirements: [life-affordable]
rules: ['119.4']
expect: valid
replay:
- line: 33
  life: {PlayerA: 0}
  objects:
    '#1':
      paid: ''
      life_paid: 2
      symbols: ['{U/P} life']

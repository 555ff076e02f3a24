title: The life that lost mana would cost is replaced by milling a card
why: A card may move after the pools empty. Only casting or playing one shows that the step has gone on.
requirements: [lose-at-step-end]
rules: ['500.5']
expect: valid
replay:
- line: 38
  life: {PlayerA: 20}
  pools: {PlayerA: ''}

title: A Signet's payment is unrecorded, and a spell's falls in its window
why: With mana partial, the Signet's pay line may be absent. The spell's pay line is not that line with a wrong cause.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2': {paid: '{W}{G}'}
    '#4': {paid: ''}

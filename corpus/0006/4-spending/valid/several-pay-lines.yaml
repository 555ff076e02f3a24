title: One cost is paid over two pay lines
why: The lines are added together; neither has to meet the total alone.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{C}{C}'}
  objects:
    '#3': {paid: '{R}'}
- line: 43
  pools: {PlayerA: '{C}'}
  objects:
    '#3': {paid: '{R}{C}'}

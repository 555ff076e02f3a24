title: A payment after a gap is judged for neither its pool nor its cause
why: From an incomplete line to the next keyframe no decision requirement is judged and pools are not checked, so a pay
  line only has to be well formed.
requirements: [pay-from-pool, pay-cause]
rules: ['106.4', 118.3a, 601.2h]
expect: valid
replay:
- line: 31
  pools: {PlayerA: ''}
  objects:
    '#2': {paid: ''}

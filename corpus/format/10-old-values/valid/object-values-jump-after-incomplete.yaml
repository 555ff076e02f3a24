title: Counters, pt and types start from other values after an incomplete line
why: The land may have been animated and given a counter in the gap.
requirements: [old-values-match]
expect: valid

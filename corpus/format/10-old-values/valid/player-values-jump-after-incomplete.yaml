title: Life, poison and energy start from other values after an incomplete line
why: Each may have changed in the gap.
requirements: [old-values-match]
expect: valid

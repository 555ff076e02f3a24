title: An untapped land is untapped after an incomplete line
why: It may have been tapped in the gap.
requirements: [tap-state]
expect: valid

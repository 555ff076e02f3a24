title: A tapped land is tapped after an incomplete line
why: It may have untapped in the gap.
requirements: [tap-state]
expect: valid

title: A land is animated, reverts and is animated again
why: Each types and pt line starts from the previous one's new value, and a new value of none clears the pt.
requirements: [old-values-match]
expect: valid

title: Sapling of Colfenor pays one less beside Emerald Medallion, with no cost line
why: A writer that cannot express the commander tax may leave out all of the cost lines of a commander.
requirements: [announced-card-cost-paid]
rules: [601.2f, '903.8']
expect: undecided
question: Must a change to the cost of a spell that is cast from the command zone have a cost line?

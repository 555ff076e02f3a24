title: Emptiness announces and pays its evoke cost with no choose cost line
why: The announcements fit both costs, and the payment fits only the alternative one.
requirements: [announced-card-cost-paid]
rules: [601.2b, '118.9']
expect: undecided
question: In a file with no waiver, must an alternative cost have a choose cost line?

title: A commander pays two more than its last cost line
why: Sphere of Resistance is there to cause its cost line, and the commander tax has none.
requirements: [cost-line-paid]
rules: [601.2f, '903.8']
expect: undecided
question: Must the commander tax have a cost line, and with what cause?

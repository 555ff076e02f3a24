title: Dryad Militant announces after its cost is raised
why: The total cost is worked out from the announcement, which must therefore come first.
requirements: [announcement-timing]
rules: [601.2b, 601.2f]
expect: invalid
lines: [35, 34]
twin: 0033/1-announcement/valid/announces-before-a-cost-change

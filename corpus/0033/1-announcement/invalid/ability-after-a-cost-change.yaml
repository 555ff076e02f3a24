title: Boros Reckoner's ability announces after its cost is raised
why: An ability's total cost also starts from what was announced.
requirements: [announcement-timing]
rules: [601.2b, 602.2b]
expect: invalid
lines: [35, 34]
twin: 0033/1-announcement/valid/ability-announces-before-a-cost-change

title: A keyframe gives back paid life in a record with partial costs
why: The costs family does not waive the comparison of life totals.
requirements: [life-payment-changes-total]
rules: ['119.4']
expect: invalid
lines: [48]
check: 7
twin: 0033/3-life/valid/next-keyframe-keeps-the-payment

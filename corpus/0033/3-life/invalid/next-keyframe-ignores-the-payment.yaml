title: The next turn's keyframe gives back the life paid for Vault Skirge
why: The replayed total is 18, so a keyframe with 20 disagrees.
requirements: [life-payment-changes-total]
rules: ['119.4']
expect: invalid
lines: [47]
check: 7
twin: 0033/3-life/valid/next-keyframe-keeps-the-payment

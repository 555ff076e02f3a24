title: A cost line starts from another value after an incomplete line
why: A cost line may be missing in the gap.
requirements: [cost-chain]
expect: valid

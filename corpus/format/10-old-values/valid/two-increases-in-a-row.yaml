title: A second cost line starts where the first one ended
why: The first cost line has no earlier value to match. The second repeats its new value.
requirements: [cost-chain, cause-form]
expect: valid

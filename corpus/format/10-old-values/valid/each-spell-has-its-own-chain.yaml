title: Two spells on the stack have separate chains of costs
why: The second spell's first cost line is not compared with the first spell's.
requirements: [cost-chain]
expect: valid

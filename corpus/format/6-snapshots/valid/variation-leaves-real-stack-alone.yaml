title: A variation leaves the real stack alone
why: A spell cast in a variation is not replayed, and the snapshot there is not compared.
requirements: [snapshot-matches-stack]
expect: valid

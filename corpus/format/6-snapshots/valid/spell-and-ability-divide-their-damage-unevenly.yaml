title: A spell and an ability divide their damage unevenly
why: Each target has its own amount, on its line and in the snapshot.
requirements: [snapshot-matches-stack]
expect: valid

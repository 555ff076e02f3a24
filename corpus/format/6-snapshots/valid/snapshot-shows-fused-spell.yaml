title: A snapshot shows a fused spell
why: A spell cast fused says so, with both targets in order.
requirements: [snapshot-matches-stack]
expect: valid

title: A fused spell that is returned and cast as one half is no longer fused
why: Each cast line says afresh whether the spell is fused.
requirements: [snapshot-matches-stack]
expect: valid

title: Rules cause a goad to end and a land to untap
why: What happens of itself as a turn begins still has a cause, which is a rule.
requirements: [cause-form, tap-state]
expect: valid

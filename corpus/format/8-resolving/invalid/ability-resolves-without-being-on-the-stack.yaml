title: A triggered ability resolves though it was not created in the stack
why: Without `in stack` an ability is in no zone, whatever its kind.
requirements: [resolves-from-top]
expect: invalid
lines: [32]
check: 8
twin: format/8-resolving/valid/trigger-resolves-above-a-spell

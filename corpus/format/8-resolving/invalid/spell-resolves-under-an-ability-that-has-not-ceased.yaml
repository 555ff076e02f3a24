title: A spell resolves while a resolved ability has not ceased
why: An ability stays on top of the stack until its cease line.
requirements: [resolves-from-top]
expect: invalid
lines: [34]
check: 8
twin: format/8-resolving/valid/trigger-resolves-above-a-spell

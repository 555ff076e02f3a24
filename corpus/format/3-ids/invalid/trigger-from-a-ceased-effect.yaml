title: A delayed trigger comes from an effect that has ceased
why: The ID after `from` is part of the statement and not a cause, so it must be live.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect

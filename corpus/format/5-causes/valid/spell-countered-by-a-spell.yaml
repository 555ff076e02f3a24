title: A countered line names the spell that counters
why: Unlike resolve, countered needs a cause. The countered spell stays on the stack until its own move line.
requirements: [cause-form, resolves-from-top, moves-from-current-zone]
expect: valid

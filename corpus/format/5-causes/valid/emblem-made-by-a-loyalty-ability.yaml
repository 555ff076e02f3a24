title: Loyalty is paid and an emblem is made, each with a cause
why: The counters go as the ability's cost, and the emblem comes from the ability itself.
requirements: [cause-form, new-ids-in-sequence, old-values-match]
expect: valid

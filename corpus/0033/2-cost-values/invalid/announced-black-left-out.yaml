title: Dismember announces {B} twice and its cost starts at {1}
why: Only symbols announced as life are left out. The announcements alone show that two {B} are missing.
requirements: [first-cost-has-payments]
rules: [601.2f]
expect: invalid
lines: [35-50]
twin: 0033/2-cost-values/valid/dismember-with-mana-under-thalia

title: An announcement is caused by the spell's cost
why: Announcing pays nothing. The only cause that an object's choice may have is the player who made it.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [35]
check: 5
twin: 0033/1-announcement/valid/dismember-one-black-one-life

title: Rhys the Redeemed announces {B/G} from the command zone
why: The announcements are compared with the printed cost there too.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Forest, Rhys the Redeemed]
expect: invalid
lines: [29-35]
twin: 0033/5-always-written/valid/commander-announces

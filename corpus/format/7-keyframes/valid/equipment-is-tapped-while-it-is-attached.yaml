title: An Equipment is tapped while it is attached
why: Its entry has both fields, and tapping it leaves the attachment alone.
requirements: [keyframe-matches-state]
expect: valid

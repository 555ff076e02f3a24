title: Escape lines stand first, last and inside a keyframe
why: A body line that starts with a percent sign is ignored and does not interrupt the nesting.
requirements: [file-layout, nesting]
expect: valid

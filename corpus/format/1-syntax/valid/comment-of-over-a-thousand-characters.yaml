title: A line has a comment of more than a thousand characters
why: The format sets no limit on a line's length, and a long note cannot be split over lines.
requirements: [statement-syntax]
expect: valid

"""What measures or builds the suite itself. It works only in a checkout, and is not in the wheel."""

"""`power`: how many faulty implementations the corpus catches, with no other test to help it."""

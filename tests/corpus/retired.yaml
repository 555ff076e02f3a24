# Nothing is retired from a frozen corpus.

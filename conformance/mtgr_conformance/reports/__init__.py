"""Saved results, and every view of them: terminal, Markdown, HTML and badge."""

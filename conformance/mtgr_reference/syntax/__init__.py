"""From text to typed statements. Every fault found here is check 1, but for an unclosed variation."""

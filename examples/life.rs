// rustc examples/life.rs -o life
// mtgr-conformance run --impl=life
//
// with this in mtgr-conformance.toml:
//
//   [impl.life]
//   adapter = "cmd:./life"
//   capabilities = ["life"]
//
// A viewer of life totals, with no dependencies. It reads a valid file, and prints a frame for each new total.
use std::io;

/// Splits a leading string, with its quotes, from the rest. A .mtgr string is also a JSON string.
fn leading_string(text: &str) -> Option<(&str, &str)> {
    let mut characters = text.strip_prefix('"')?.char_indices();
    while let Some((index, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '"' => return Some(text.split_at(index + 2)),
            _ => {}
        }
    }
    None
}

/// The player and total of `"A" life 20 -> 18 by ...`, or of a keyframe's `player "A" life 20 poison ...`.
fn life_total(statement: &str) -> Option<(&str, i64)> {
    let (player, rest) = leading_string(statement.strip_prefix("player ").unwrap_or(statement))?;
    match rest.split(' ').collect::<Vec<_>>()[..] {
        ["", "life", _, "->", total, ..] | ["", "life", total, ..] => Some((player, total.parse().ok()?)),
        _ => None,
    }
}

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut frames = Vec::new();
    for (index, line) in text.lines().enumerate() {
        if ["1-0", "0-1", "1/2-1/2", "*"].contains(&line) {
            break; // only the first game is compared
        }
        // Tags, escape lines and variations have no time.
        let Some((_, statement)) = line.split_once(' ').filter(|_| line.starts_with(char::is_numeric)) else {
            continue;
        };
        if let Some((player, total)) = life_total(statement.trim_start()) {
            frames.push(format!(r#"{{"line": {}, "life": {{{player}: {total}}}}}"#, index + 1));
        }
    }
    println!(r#"{{"replay": [{}]}}"#, frames.join(", "));
    Ok(())
}

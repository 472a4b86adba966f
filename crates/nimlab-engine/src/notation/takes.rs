use nimlab_values::TakeSet;

use super::{NumberError, scan};

/// Reads a take set: `1-3`, `1,3,4`, `{1, 3, 4}`, `1 to 3`, `1 or 2`, `squares` or `any`.
/// The joining words may also be Spanish or French.
pub fn read_takes(text: &str) -> Result<TakeSet, NumberError> {
    let text = text.trim().to_lowercase();
    match text.as_str() {
        "any" | "all" => return Ok(TakeSet::ANY),
        "squares" => return Ok(TakeSet::SQUARES),
        _ => {}
    }
    // `--take 1, 3, 4` reaches us as `1,`, and its other numbers as rows.
    if text.ends_with([',', ';']) {
        return Err(NumberError::Missing);
    }
    let word = |word| match word {
        "to" | "a" | "à" => "-",
        "or" | "and" | "o" | "u" | "y" | "ou" | "et" => "",
        _ => word,
    };
    // A full stop after a list ends a sentence.
    let text = text.strip_suffix('.').unwrap_or(&text).replace("..", "-");
    let text = text.split(' ').map(word).collect::<Vec<_>>().join(" ");
    // Each chain holds numbers that dashes join.
    let mut chains: Vec<Vec<u64>> = Vec::new();
    scan(&text, |amount, dashed| {
        match chains.last_mut() {
            _ if amount == 0 => return Err(NumberError::Zero),
            Some(chain) if dashed => chain.push(amount),
            _ => chains.push(vec![amount]),
        }
        Ok(())
    })?;
    let mut ranges = Vec::new();
    for chain in chains {
        match chain[..] {
            [low, high] if low > high => {
                return Err(NumberError::Backwards(format!("{low}-{high}")));
            }
            [low, high] => ranges.push(low..=high),
            // A range has two ends, so `1-3-4` is a list, written like a board.
            _ => ranges.extend(chain.iter().map(|&amount| amount..=amount)),
        }
    }
    TakeSet::from_ranges(ranges).ok_or(NumberError::Empty)
}

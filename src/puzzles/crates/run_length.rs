//! Run lengths, as rooms and solutions both use them: `3#` is `###`, and `2(u2(l))` is `ullull`.

use crate::puzzle::Malformed;

/// Spells out counts and groups. Refuses, before making it, a text of more than `limit` symbols.
pub(super) fn expand(
    symbols: impl Iterator<Item = char>,
    limit: usize,
) -> Result<Vec<char>, Malformed> {
    let idle_count = || Malformed::new("a count has nothing after it to repeat");
    let too_long = || Malformed::new(format!("the text spells more than {limit} symbols"));
    let mut text = Vec::new();
    let mut count: Option<usize> = None;
    // For each open bracket: where its text begins, and its count.
    let mut groups = Vec::new();
    for symbol in symbols {
        let (from, times) = match symbol {
            '0'..='9' => {
                let digit = symbol as usize - '0' as usize;
                count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit));
                continue;
            }
            '(' => {
                groups.push((text.len(), count.take().unwrap_or(1)));
                continue;
            }
            ')' if count.is_some() => return Err(idle_count()),
            ')' => groups
                .pop()
                .ok_or_else(|| Malformed::new("a “)” closes no group"))?,
            _ => {
                text.push(symbol);
                (text.len() - 1, count.take().unwrap_or(1))
            }
        };
        if times == 0 {
            return Err(Malformed::new("a count cannot be 0"));
        }
        let length = text.len() - from;
        let end = length.saturating_mul(times).saturating_add(from);
        if end > limit {
            return Err(too_long());
        }
        while text.len() < end {
            text.extend_from_within(from..from + length);
        }
    }
    match (count, groups.is_empty()) {
        (Some(_), _) => Err(idle_count()),
        (None, false) => Err(Malformed::new("a “(” is never closed")),
        (None, true) => Ok(text),
    }
}

//! Small random changes to texts, bytes and JSON.

use serde_json::{Value, json};

use super::pick;
use crate::puzzle::Dice;

/// The characters that mean something in some notation, and some that upset careless readers.
const SYMBOLS: &str =
    "VHKWRCBYUDLFMSxyzrclud#@+$*._-|/0123456789'()[]{}<>\":;,&= \t\n\r\0é×’\u{feff}🙂";

/// Inserts, removes, replaces or repeats a few stretches.
fn splice<T: Clone>(items: &mut Vec<T>, symbols: &[T], large: T, dice: &mut Dice) {
    for _ in 0..=dice.below(3) {
        let from = dice.below(items.len() + 1);
        let mut to = items.len().min(from + dice.below(3));
        let replacement = match dice.below(10) {
            0 => Vec::new(),
            1 => items[from..].to_vec(),
            2 => vec![large.clone(); 1 + dice.below(24)],
            3 => (0..dice.below(30)).map(|_| pick(symbols, dice)).collect(),
            4 => {
                to = from + dice.below(items.len() - from + 1);
                Vec::new()
            }
            5 => {
                let elsewhere = items.iter().skip(dice.below(items.len() + 1));
                elsewhere.take(dice.below(20)).cloned().collect()
            }
            _ => vec![pick(symbols, dice)],
        };
        items.splice(from..to, replacement);
    }
}

pub(super) fn text(text: &str, dice: &mut Dice) -> String {
    let symbols: Vec<char> = SYMBOLS.chars().collect();
    let mut text = text.chars().collect();
    splice(&mut text, &symbols, '9', dice);
    text.into_iter().collect()
}

/// Half of the changes keep the length, since binary formats hold offsets.
pub(super) fn bytes(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    if dice.below(2) == 0 {
        let place = dice.below(bytes.len());
        bytes[place] = dice.below(256) as u8;
    } else {
        splice(&mut bytes, &Vec::from_iter(0..=255), 255, dice);
    }
    bytes
}

/// Changes one value somewhere in a document, mostly to another of its type.
pub(super) fn json(value: &mut Value, dice: &mut Dice) {
    let mut pointers = Vec::new();
    list_pointers(value, String::new(), &mut pointers);
    let part = value.pointer_mut(&pick(&pointers, dice)).unwrap();
    let edges = [127, 128, 255, 256, 65_536, 1 << 31, (1 << 32) - 1, u64::MAX];
    let keep_type = dice.below(8) > 0;
    match part {
        Value::String(old) if keep_type => *old = text(old, dice),
        Value::Bool(old) if keep_type => *old = !*old,
        Value::Number(_) | Value::Null if keep_type => {
            *part = match dice.below(5) {
                0 => json!(pick(&edges, dice)),
                1 => json!(pick(&[-1, -128, i32::MIN, i32::MAX], dice)),
                2 => json!(dice.below(60)),
                _ => json!(dice.below(6)),
            }
        }
        Value::Array(items) if keep_type && !items.is_empty() => {
            let place = dice.below(items.len());
            match dice.below(2) {
                0 => drop(items.remove(place)),
                _ => items.insert(place, pick(items, dice)),
            }
        }
        Value::Object(fields) if keep_type && !fields.is_empty() => {
            let names: Vec<_> = fields.keys().cloned().collect();
            fields.remove(&pick(&names, dice));
        }
        _ => {
            let others = json!([null, "", 0, 0.5, true, [], [[0, 1]], {}]);
            *part = others[dice.below(8)].clone();
        }
    }
}

fn list_pointers(value: &Value, here: String, pointers: &mut Vec<String>) {
    for (name, field) in value.as_object().into_iter().flatten() {
        list_pointers(field, format!("{here}/{name}"), pointers);
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        list_pointers(item, format!("{here}/{index}"), pointers);
    }
    pointers.push(here);
}

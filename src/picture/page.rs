//! Writes pictures as one web page that plays with no server: a puzzle, or a menu of them.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use quick_xml::escape::escape;
use serde::Serialize;

use super::{Picture, Roles};
use crate::puzzle::{Malformed, Size};

/// The most pictures on a page.
const MAX_MENU: usize = 1000;
/// The boards that a page offers.
const BOARD_SIDES: [usize; 3] = [3, 4, 5];

const STYLE: &str = include_str!("../../web/studio/page/page.css");
const BODY: &str = include_str!("../../web/studio/page/body.html");
const SCRIPT: &str = include_str!("../../web/studio/page/page.js");

#[derive(Serialize)]
struct Entry<'a> {
    title: &'a str,
    png: String,
    roles: Roles,
    /// For each side of board, the pieces that carry their numbers.
    marked: BTreeMap<usize, Vec<usize>>,
}

/// Refuses too many pictures for one page, before any is converted.
pub(crate) fn check_menu(count: usize) -> Result<(), Malformed> {
    match count {
        ..=MAX_MENU => Ok(()),
        _ => Err(Malformed::new(format!(
            "a menu holds up to {MAX_MENU} pictures, not {count}"
        ))),
    }
}

/// The page for some pictures, each with its title.
pub(crate) fn page(title: &str, pictures: &[(String, Picture)]) -> String {
    let entries = pictures.iter().map(|(title, picture)| Entry {
        title,
        png: BASE64_STANDARD.encode(picture.to_png()),
        roles: picture.roles(),
        marked: BOARD_SIDES.map(|side| (side, marked(picture, side))).into(),
    });
    let entries = serde_json::to_string(&entries.collect::<Vec<_>>())
        .expect("strings and numbers are JSON")
        // Nothing but `<` can end a script element.
        .replace('<', "\\u003c");
    let title = escape(title);
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>{STYLE}</style>
{BODY}<script type="application/json" id="pictures">{entries}</script>
<script type="module">{SCRIPT}</script>
</html>
"#
    )
}

fn marked(picture: &Picture, side: usize) -> Vec<usize> {
    let pieces = (1..).zip(picture.likenesses(Size::new(side, side)));
    pieces
        .filter_map(|(piece, likeness)| likeness.and(Some(piece)))
        .collect()
}

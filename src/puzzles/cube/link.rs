//! Links to Twizzle and alg.cubing.net, which play an algorithm from a setup, or towards it.

use std::borrow::Cow;

use super::{
    Turn, algorithm,
    options::{Moment, Options},
    timer::is_other_puzzle,
};
use crate::puzzle::{Malformed, Warnings};

/// Whether a text is a link to one of the two.
pub(super) fn is_link(text: &str) -> bool {
    let address = text
        .strip_prefix("https://")
        .or(text.strip_prefix("http://"));
    let host = address
        .unwrap_or(text)
        .split(['/', '?'])
        .next()
        .unwrap_or_default();
    let is_player = host.ends_with("twizzle.net") || host.ends_with("cubing.net");
    is_player && !host.contains(' ') && !text.contains('\n')
}

/// The names and values in a link's query, with moves as they are usually written.
pub(super) fn fields(link: &str) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    let query = query.split('#').next().unwrap_or(query);
    form_urlencoded::parse(query.as_bytes()).map(move |(name, value)| {
        // alg.cubing.net writes a space as `_`, and a prime as `-`.
        match !address.contains("twizzle") && (name.ends_with("alg") || name == "setup") {
            true => (name, value.replace('_', " ").replace('-', "'").into()),
            false => (name, value),
        }
    })
}

/// The turns that lead from a solved cube to the link's.
pub(super) fn scramble(
    link: &str,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Vec<Turn>, Malformed> {
    let (mut setup, mut played, mut ends_at_setup) = (Vec::new(), Vec::new(), false);
    for (name, value) in fields(link) {
        let mut turns = || algorithm::read(&value, options, warnings);
        match &*name {
            "setup" | "setup-alg" | "experimental-setup-alg" => setup = turns()?,
            "alg" => played = turns()?,
            "setup-anchor" | "experimental-setup-anchor" => ends_at_setup = value == "end",
            "type" => ends_at_setup = value == "alg" || value.ends_with("end-with-setup"),
            "puzzle" if is_other_puzzle(&value) => {
                return Err(Malformed::token(&value, "is another puzzle than the 3×3×3"));
            }
            _ => {}
        }
    }
    if played.is_empty() {
        return match setup.is_empty() {
            true => Err(Malformed::new("the link has no moves")),
            false => Ok(setup),
        };
    }
    // Moves from a solved cube are a scramble. Any others are played to solve the cube before them.
    let is_scramble = setup.is_empty() && !ends_at_setup;
    if options.link.is_none() && !is_scramble {
        let warning = "this is the link's cube before its moves are played (--link end plays them)";
        warnings.push(warning.into());
    }
    let usual = if is_scramble {
        Moment::End
    } else {
        Moment::Start
    };
    match (options.link.unwrap_or(usual), ends_at_setup) {
        (Moment::End, false) => setup.extend(played),
        (Moment::Start, true) => setup.extend(played.iter().rev().map(|turn| turn.inverse())),
        _ => {}
    }
    Ok(setup)
}

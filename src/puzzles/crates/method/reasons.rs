//! Why a journey comes now. Each reason is checked on the room, or read from the later journeys.

use super::{Journey, floor};
use crate::puzzles::crates::Crates;

pub fn for_filling(
    before: &Crates,
    after: &Crates,
    journey: &Journey,
    later: &[Journey],
) -> String {
    if later.is_empty() {
        return "That is the last target.".into();
    }
    walled_in(before, journey)
        .or_else(|| makes_room(before, after, journey, later))
        .unwrap_or_else(
            || match floor::suppliers(before, journey.to(), &|_| false) {
                1 => "No other crate can get to that target.".into(),
                _ => "It can stay there: no later journey needs that square.".into(),
            },
        )
}

pub fn for_parking(
    before: &Crates,
    after: &Crates,
    journey: &Journey,
    later: &[Journey],
) -> String {
    let room = before.room();
    // The journeys that take this crate on, and those that pass before the first of them.
    let mut end = journey.to();
    let is_own = |next: &&Journey| {
        next.from() == end && {
            end = next.to();
            true
        }
    };
    let own: Vec<&Journey> = later.iter().filter(is_own).collect();
    let wait = later.iter().take_while(|next| next.from() != journey.to());
    let reason = makes_room(before, after, journey, &later[..wait.count()]).or_else(|| {
        let blocks = |&square: &usize| square != journey.to() && own[0].needs(square);
        let other = room.name(after.crates().find(blocks)?);
        Some(format!("From there, the crate at {other} is in its way."))
    });
    let end = room.name(end);
    match reason {
        Some(reason) => format!("{reason} Later it goes to the target at {end}."),
        None => format!("From there it goes on later, to the target at {end}."),
    }
}

/// Finds targets that must not be filled for good before this one.
fn walled_in(position: &Crates, journey: &Journey) -> Option<String> {
    let (room, target) = (position.room(), journey.to());
    let cuts_off =
        |is_wall: &dyn Fn(usize) -> bool| floor::suppliers(position, target, is_wall) == 0;
    if !cuts_off(&|square| square != target && room.is_target(square)) {
        return None;
    }
    // A square that cuts off every route lies on this one.
    let mut empty = position
        .targets()
        .filter(|&it| it != target && !position.has_crate(it));
    let single = empty.find(|&other| journey.needs(other) && cuts_off(&|square| square == other));
    Some(match single {
        Some(other) => format!(
            "That target must be filled before the one at {}, or it is walled in.",
            room.name(other)
        ),
        None => "That target cannot wait: crates on all the others would wall it in.".into(),
    })
}

/// Finds a later journey that this one makes possible.
fn makes_room(
    before: &Crates,
    after: &Crates,
    journey: &Journey,
    later: &[Journey],
) -> Option<String> {
    let room = before.room();
    let (was_open, is_open) = (floor::walkable(before), floor::walkable(after));
    // A crate is named where it stands now, so only its first journey counts.
    let mut moved = vec![journey.to()];
    later.iter().find_map(|next| {
        let is_first = !moved.contains(&next.from());
        moved.push(next.to());
        let (other, stand) = (room.name(next.from()), next.stands[0]);
        if !is_first {
            None
        } else if next.needs(journey.from()) && journey.from() != journey.to() {
            Some(format!("Where it stands, it is in the way of the crate at {other}."))
        } else if is_open[stand] && !was_open[stand] {
            let side = ["right of", "below", "left of", "above"][next.pushes[0] as usize];
            let way = next.pushes[0].name();
            Some(format!(
                "This opens the way to the square {side} the crate at {other}, to push that one {way}."
            ))
        } else {
            None
        }
    })
}

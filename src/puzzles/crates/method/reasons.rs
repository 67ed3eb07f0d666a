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
    let wait = later
        .iter()
        .take_while(|next| next.from() != journey.to())
        .count();
    let (meanwhile, onward) = later.split_at(wait);
    let follow = |at: usize, next: &Journey| if next.from() == at { next.to() } else { at };
    let end = before.room().name(onward.iter().fold(journey.to(), follow));
    let gain = makes_room(before, after, journey, meanwhile);
    match gain.or_else(|| must_wait(after, meanwhile, onward.first()?)) {
        Some(reason) => format!("{reason} Later it goes to the target at {end}."),
        None => format!("From there it goes on later, to the target at {end}."),
    }
}

/// Finds targets whose crates would keep every other crate from this one.
fn walled_in(position: &Crates, journey: &Journey) -> Option<String> {
    let (room, target) = (position.room(), journey.to());
    let cuts_off =
        |is_wall: &dyn Fn(usize) -> bool| floor::suppliers(position, target, is_wall) == 0;
    let is_empty =
        |square| square != target && room.is_target(square) && !position.has_crate(square);
    if !cuts_off(&is_empty) {
        return None;
    }
    // A square that cuts off every route lies on this one.
    let mut route = journey.path.iter().chain(&journey.stands).rev();
    let single = route.find(|&&other| is_empty(other) && cuts_off(&|square| square == other));
    Some(match single {
        Some(&other) => format!(
            "That target comes before the one at {}: a crate left there would wall it in.",
            room.name(other)
        ),
        None => "That target cannot wait: crates on the other empty ones would wall it in.".into(),
    })
}

/// The journeys that start from where a crate stands now. Only those can name their crate.
fn first_journeys(later: &[Journey]) -> impl Iterator<Item = &Journey> {
    let mut moved = Vec::new();
    later.iter().filter(move |next| {
        let is_first = !moved.contains(&next.from());
        moved.push(next.to());
        is_first
    })
}

/// The side of a crate from which a journey's first push is made.
fn first_side(journey: &Journey) -> &'static str {
    ["to the right of", "below", "to the left of", "above"][journey.pushes[0] as usize]
}

/// Finds a later journey that this one makes possible.
fn makes_room(
    before: &Crates,
    after: &Crates,
    journey: &Journey,
    later: &[Journey],
) -> Option<String> {
    let (was_open, is_open) = (floor::walkable(before), floor::walkable(after));
    let freed = Some(journey.from()).filter(|&square| square != journey.to());
    let name = |next: &Journey| before.room().name(next.from());
    let direct = first_journeys(later).find_map(|next| {
        if freed.is_some_and(|square| next.needs(square)) {
            Some(format!(
                "Where it stands, it is in the way of the crate at {}.",
                name(next)
            ))
        } else if is_open[next.stands[0]] && !was_open[next.stands[0]] {
            let (side, way) = (first_side(next), next.pushes[0].name());
            Some(format!(
                "This opens the way to the square {side} the crate at {}, to push that one {way}.",
                name(next)
            ))
        } else {
            None
        }
    });
    direct.or_else(|| {
        let is_crossed = |next: &&Journey| freed.is_some_and(|it| next.trail[1..].contains(&it));
        let next = first_journeys(later).find(is_crossed)?;
        Some(format!(
            "You will walk through its square to move the crate at {}.",
            name(next)
        ))
    })
}

/// Finds why a parked crate cannot make its next journey at once.
fn must_wait(position: &Crates, meanwhile: &[Journey], onward: &Journey) -> Option<String> {
    let room = position.room();
    let blocks = |&square: &usize| square != onward.from() && onward.needs(square);
    if let Some(other) = position.crates().find(blocks) {
        return Some(format!(
            "From there, the crate at {} is in its way.",
            room.name(other)
        ));
    }
    if !floor::walkable(position)[onward.stands[0]] {
        let (side, way) = (first_side(onward), onward.pushes[0].name());
        return Some(format!(
            "Its next push is {way}, and you cannot yet get to the square {side} it."
        ));
    }
    let stop = Some(onward.to()).filter(|&stop| stop != onward.from())?;
    let is_blocked = |next: &&Journey| next.needs(stop) || next.trail.contains(&stop);
    let other = room.name(first_journeys(meanwhile).find(is_blocked)?.from());
    Some(format!(
        "It must not go on to {} yet: you need that square to move the crate at {other}.",
        room.name(stop)
    ))
}

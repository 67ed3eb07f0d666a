//! Finds the answer in a language model's reply.
//!
//! Only the text is looked at, and whether a piece of it is spelled like moves. No move is ever
//! played here, so a reply gains nothing by offering several answers: its last one counts.

use serde_json::Value;

/// The moves in a reply.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Found {
    pub text: String,
    /// How many different answers were marked as this one was, itself among them.
    pub answers: usize,
}

/// How many moves a text spells, if it is nothing but moves.
type Spelling<'a> = &'a dyn Fn(&str) -> Option<usize>;

/// What comes before the moves in a sentence.
const LEADS: [&str; 5] = [":", "：", "=", " is ", " are "];
/// What a line must mention to be the answer, if it is not the last.
const LABELS: [&str; 2] = ["answer", "solution"];
/// No more of a reply's last lines are looked at one by one.
const MOST_LINES: usize = 10_000;

/// `None` if the reply is empty, or all thought.
pub(super) fn find(reply: &str, spelled: Spelling<'_>) -> Option<Found> {
    let reply = without_thoughts(reply);
    let mut marked = between(reply, "<answer>", "</answer>");
    if marked.is_empty() {
        marked = boxed(reply);
    }
    if marked.is_empty() {
        let fences = fenced(reply);
        let after = fences.last().map_or(reply, |(_, after)| after);
        let lines: Vec<&str> = after.lines().filter(|it| !it.trim().is_empty()).collect();
        let lines = &lines[lines.len().saturating_sub(MOST_LINES)..];
        let labelled = || {
            let has_label = |line: &str| LABELS.iter().any(|it| line.to_lowercase().contains(it));
            let at = lines.iter().rposition(|line| has_label(line))?;
            let own = |end| from_lines(&lines[at..end], spelled);
            own(at + 1).or_else(|| (at + 2..lines.len()).rev().take(2).find_map(own))
        };
        if let Some(text) = from_lines(lines, spelled).or_else(labelled) {
            return Some(Found { text, answers: 1 });
        }
        marked = fences.into_iter().map(|(inside, _)| inside).collect();
        if marked.is_empty() {
            marked.push(lines.last()?);
        }
    }
    let mut answers: Vec<String> = marked.iter().map(|it| within_marks(it, spelled)).collect();
    let text = answers.pop()?;
    answers.retain(|other| *other != text && is_moves(other, spelled));
    answers.sort_unstable();
    answers.dedup();
    let answers = answers.len() + 1;
    Some(Found { text, answers })
}

fn is_moves(text: &str, spelled: Spelling<'_>) -> bool {
    spelled(text).is_some_and(|count| count > 0)
}

/// Drops a model's reasoning, also where it was cut off before its end.
fn without_thoughts(reply: &str) -> &str {
    let lower = reply.to_ascii_lowercase();
    let end = |tag: &str| lower.rfind(tag).map(|at| at + tag.len());
    let from = end("</think>").max(end("</thinking>")).unwrap_or(0);
    let open = ["<think>", "<thinking>"].map(|tag| lower[from..].find(tag));
    let length = open.into_iter().flatten().min();
    &reply[from..length.map_or(reply.len(), |length| from + length)]
}

/// What stands in each pair of tags. The last may lack its end, as that often stops a model.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    let lower = text.to_ascii_lowercase();
    let starts: Vec<usize> = lower.match_indices(open).map(|(at, _)| at).collect();
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let spans = starts.iter().map(|at| at + open.len()).zip(ends);
    let closed =
        |(from, to): (usize, usize)| Some(&text[from..from + lower[from..to].find(close)?]);
    let mut found: Vec<&str> = spans.filter_map(closed).collect();
    let last = starts.last().map(|at| at + open.len());
    if let Some(from) = last.filter(|&from| !lower[from..].contains(close))
        && (found.is_empty() || lower[..from - open.len()].ends_with('\n'))
    {
        found.push(&text[from..]);
    }
    found
}

/// What stands in each `\boxed{}`.
fn boxed(text: &str) -> Vec<&str> {
    fn inside(rest: &str) -> Option<&str> {
        let mut depth = 1;
        let end = rest.find(|symbol| {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            depth == 0
        });
        Some(&rest[..end?])
    }
    text.split("\\boxed{").skip(1).filter_map(inside).collect()
}

/// What stands in each code fence, less its language, and all that follows the fence.
fn fenced(mut text: &str) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    while let Some((_, rest)) = text.split_once("```") {
        let (inside, after) = rest.split_once("```").unwrap_or((rest, ""));
        let is_language = |word: &str| word.trim().chars().all(|it| it.is_ascii_lowercase());
        let lines = inside.split_once('\n');
        let lines = lines.filter(|(first, rest)| is_language(first) && !rest.trim().is_empty());
        found.push((lines.map_or(inside, |(_, rest)| rest), after));
        text = after;
    }
    found
}

/// The answer in a text that is marked as one. Marks may stand within marks.
fn within_marks(text: &str, spelled: Spelling<'_>) -> String {
    let text = boxed(text).pop().unwrap_or(text);
    let text = fenced(text).pop().map_or(text, |(inside, _)| inside);
    let lines: Vec<&str> = text.lines().filter(|it| !it.trim().is_empty()).collect();
    let items: Vec<String> = lines
        .iter()
        .map(|it| tidy(unlisted(it).unwrap_or(it)))
        .collect();
    let plain = tidy(text);
    let listed = lines.iter().any(|line| unlisted(line).is_some());
    let readings = [
        from_json(text),
        listed.then(|| items.join(" ")),
        Some(plain.clone()),
        Some(items.join(" ")),
        (lines.len() == 1)
            .then(|| from_line(text, spelled))
            .flatten(),
    ];
    let mut readings = readings.into_iter().flatten();
    readings.find(|it| spelled(it).is_some()).unwrap_or(plain)
}

fn from_json(text: &str) -> Option<String> {
    let value: Value = serde_json::from_str(text).ok()?;
    match ["moves", "answer", "solution"]
        .iter()
        .find_map(|name| value.get(name))?
    {
        Value::String(moves) => Some(tidy(moves)),
        list => Some(tidy(&list.to_string())),
    }
}

/// The moves that some lines end with: a list, a column of single moves, or the last line's.
fn from_lines(lines: &[&str], spelled: Spelling<'_>) -> Option<String> {
    let last = lines.last()?;
    let is_list = unlisted(last).is_some();
    let item = |line: &&str| match is_list {
        true => unlisted(line).map(|it| from_line(it, spelled).unwrap_or_else(|| it.into())),
        false => Some(tidy(line)).filter(|it| spelled(it) == Some(1)),
    };
    let mut items: Vec<String> = lines.iter().rev().map_while(item).collect();
    items.reverse();
    match items.join(" ") {
        joined if is_list || items.len() > 1 => is_moves(&joined, spelled).then_some(joined),
        _ => from_line(last, spelled),
    }
}

/// The moves that a line is, or that end its sentence, or that it alone emphasises.
fn from_line(line: &str, spelled: Spelling<'_>) -> Option<String> {
    let led = LEADS.map(|lead| line.rfind(lead).map(|at| at + lead.len()));
    let ending = led.into_iter().flatten().max().map(|at| tidy(&line[at..]));
    let emphasised = |mark: &str| {
        let spans = line.split(mark).skip(1).step_by(2).map(tidy);
        let mut spans = spans.filter(|it| is_moves(it, spelled));
        let first = spans.next()?;
        spans.all(|other| other == first).then_some(first)
    };
    let readings = [from_json(line), Some(tidy(line)), ending];
    let mut readings = (readings.into_iter().chain(["**", "`"].map(emphasised))).flatten();
    readings.find(|it| is_moves(it, spelled))
}

/// A line without its bullet or number, if it has one.
fn unlisted(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let rest = line.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let marks: &[char] = match rest.len() < line.len() {
        true => &['.', ')'],
        false => &['-', '*', '•'],
    };
    rest.strip_prefix(marks)?.strip_prefix([' ', '\t'])
}

/// Takes away Markdown, TeX, a full stop, and the brackets, quotes and commas of a list.
fn tidy(text: &str) -> String {
    const SWAPS: [(&str, &str); 10] = [
        ("^{\\prime}", "'"),
        ("^\\prime", "'"),
        ("^{-1}", "'"),
        ("^{2}", "2"),
        ("^2", "2"),
        (" -> ", " "),
        ("->", " "),
        (" and then ", " "),
        (" then ", " "),
        (" and ", " "),
    ];
    let mut text = text.replace("**", "").replace('$', "");
    for (old, new) in SWAPS {
        text = text.replace(old, new);
    }
    let mut pieces = text.split('\\');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let rest = piece.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
        plain += match &piece[..piece.len() - rest.len()] {
            "" => piece.trim_start_matches([',', ';', ':', '!', '(', ')', '[', ']']),
            "leftarrow" | "uparrow" | "downarrow" => piece,
            _ => rest,
        };
    }
    let plain = plain.replace(['{', '}'], "").replace('~', " ");
    let is_trim = |symbol: char| symbol.is_whitespace() || ".!。`*_\"“”".contains(symbol);
    let plain = plain.trim_matches(is_trim);
    let inside = |open: char, close: char| plain.strip_prefix(open)?.strip_suffix(close);
    let items = inside('[', ']').or(inside('(', ')')).unwrap_or(plain);
    if items.contains(['[', ']', '(', ')', ':']) {
        return plain.into();
    }
    let unquoted = |item: &str| {
        let item = item.trim_matches(is_trim);
        let quoted = item.strip_prefix('\'').and_then(|it| it.strip_suffix('\''));
        quoted.unwrap_or(item).to_owned()
    };
    let items: Vec<String> = items.split(',').map(unquoted).collect();
    items.join(" ").trim().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Puzzle, Recipe, crates::Crates, cube::Cube, lock::Lock, slide::Slide, warp::Warp};

    fn found<P: Puzzle>(reply: &str) -> Option<Found> {
        let position = P::generate(&Recipe::seeded("").preset("easy")).unwrap();
        find(reply, &|text| Some(position.parse_moves(text).ok()?.len()))
    }

    fn finds_in_every_form<P: Puzzle>(moves: [&str; 3]) {
        let [a, b, c] = moves;
        let all = moves.join(" ");
        let position = P::generate(&Recipe::seeded("").preset("easy")).unwrap();
        let spelled = |text: &str| position.parse_moves(text).map(|it| P::format_moves(&it));
        for reply in [
            all.clone(),
            format!(
                "<think>Maybe <answer>{a}</answer></think>So.\n<ANSWER>\n{all}\n</ANSWER>\nDone."
            ),
            format!("I put it between <answer> and </answer>.\n<answer>{all}"),
            format!("<answer>```\n{all}\n```</answer>"),
            format!("<answer>Moves: {a}, {b}, {c}.</answer>"),
            format!("The board:\n```\n#?#\n```\nMoves:\n```text\n{all}\n```\nI hope this helps!"),
            format!("The board:\n```\n#?#\n```\n**Final answer:** {all}."),
            format!("```json\n{{\"moves\": [\"{a}\", \"{b}\", \"{c}\"]}}\n```"),
            format!("So we get $\\boxed{{\\text{{{a}}}\\, {b}\\ {c}}}$."),
            format!("First {c}.\r\n\r\nThe answer is {all}.\r\n"),
            format!("Thus `{all}` solves it."),
            format!("Answer: {a} -> {b} -> {c}\nLet me know if you need more."),
            format!("Solution:\n1. {a}\n2. {b}\n3. **{c}**\nThat is all."),
            format!("Play:\n- {a}\n- {b}\n- {c}"),
            format!("Play these\n{a}\n{b}\n{c}"),
            format!("The moves are {a}, {b} and {c}."),
            format!("[\"{a}\", \"{b}\", \"{c}\"]"),
            format!("[{a}, {b}, {c}]"),
        ] {
            let text = found::<P>(&reply).unwrap().text;
            assert_eq!(spelled(&text), Ok(spelled(&all).unwrap()), "{reply}");
        }
    }

    #[test]
    fn answers_are_found_in_every_form() {
        finds_in_every_form::<Cube>(["R", "U2", "F'"]);
        finds_in_every_form::<Slide>(["L", "U", "R"]);
        finds_in_every_form::<Crates>(["r", "U", "l"]);
        finds_in_every_form::<Lock>(["r1c2", "r3c3", "r2c1"]);
        finds_in_every_form::<Warp>(["12r1", "25c3", "13r2"]);
    }

    #[test]
    fn the_last_answer_counts_and_the_others_are_counted() {
        let reply = "<answer>L</answer> or <answer>R</answer> or <answer>U</answer>";
        let text = "U".into();
        assert_eq!(found::<Slide>(reply), Some(Found { text, answers: 3 }));
        let text = |reply| found::<Slide>(reply).unwrap().text;
        assert_eq!(
            text("<answer>L</answer><answer>no idea</answer>"),
            "no idea"
        );
        assert_eq!(text("It is `L` or `R`"), "It is `L` or `R");
        assert_eq!(text("<answer>L\nor\nR</answer>"), "L\nor\nR");
        assert_eq!(found::<Slide>("<think>L"), None);
    }

    #[test]
    fn two_turns_in_brackets_are_a_list_and_no_commutator() {
        let text = |reply| found::<Cube>(reply).unwrap().text;
        assert_eq!(text("[R, U]"), "R U");
        assert_eq!(text("['R', \"U'\", 'F\\'']"), "R U' F'");
        assert_eq!(text("F [R, U] F'"), "F [R, U] F'");
        assert_eq!(text("\\boxed{R^2 U^{\\prime}}"), "R2 U'");
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            rng_seed: proptest::test_runner::RngSeed::Fixed(19),
            failure_persistence: None,
            ..Default::default()
        })]
        #[test]
        fn no_reply_panics(reply in "(<answer>|</answer>|<think>|</think>|```|\\\\boxed\\{|[\\\\{}\\[\\]İ：é'\n *`:,.1L]){0,16}") {
            found::<Slide>(&reply);
        }
    }
}

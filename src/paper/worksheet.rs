//! A worksheet as HTML. Its text flows, so it fits A4 and Letter alike. `web/print/worksheet.css`
//! styles it, in the page and in a file.

use std::fmt::Write;

use quick_xml::escape::escape;

use super::{CELL, Figure};
use crate::{
    method::{capitalised, counted},
    puzzle::{Effort, SolveError},
    puzzles::Playable,
    search::settle,
};

/// The classes of exercises that stand three, two and one abreast, with their widths in millimetres.
const WIDTHS: [(&str, f64); 3] = [("third", 55.0), ("half", 81.0), ("whole", 176.0)];
/// A figure is shrunk to fit under the rules on a page of either size.
const TALLEST: f64 = 150.0;
/// Or by up to this much, to stand beside another.
const MOST_SHRINKING: f64 = 0.76;
/// The width of a handwritten character, in millimetres.
const HANDWRITING: f64 = 3.5;
const MOST_LINES: usize = 6;

/// One puzzle of a worksheet.
pub(crate) struct Exercise {
    title: Option<String>,
    figure: Figure,
    remark: Option<String>,
    answer_length: usize,
    /// What the key says of it, and the moves.
    answer: Option<(String, String)>,
}

impl Exercise {
    /// With an effort, it is solved for the key.
    pub fn new<P: Playable>(position: &P, title: Option<String>, effort: Option<&Effort>) -> Self {
        let answer = |effort| match settle(position, None, 0, effort) {
            Ok(solution) => {
                let length = counted(solution.length, P::UNIT.trim_end_matches('s'));
                let words = match solution.optimal {
                    true => format!("{length}, the fewest possible"),
                    false => format!("{length}; fewer may do"),
                };
                (words, P::format_moves(&solution.moves))
            }
            Err(SolveError::Unsolvable(proof)) => (format!("no solution: {proof}"), String::new()),
            Err(_) => ("no solution was found in time".into(), String::new()),
        };
        Self {
            title,
            figure: position.figure(),
            remark: position.remark(),
            answer_length: position.answer_length(),
            answer: effort.map(answer),
        }
    }

    fn write(&self, number: usize, out: &mut String) -> std::fmt::Result {
        let Figure { width, height, .. } = self.figure;
        let scale = self.figure.cell_millimetres / CELL as f64;
        let natural = width as f64 * scale.min(TALLEST / height as f64);
        let fits = |(_, room): &(&str, f64)| natural * MOST_SHRINKING <= *room;
        let (class, room) = WIDTHS.into_iter().find(fits).unwrap_or(WIDTHS[2]);
        let wide = (natural.min(room) as usize).max(1);
        let high = (wide * height).div_ceil(width);
        let title = escape(self.title.as_deref().unwrap_or_default());
        write!(
            out,
            r#"<section class="{class}"><h2>{number}. <span>{title}</span></h2><svg role="img" aria-label="Puzzle {number}" width="{wide}mm" height="{high}mm" viewBox="0 0 {width} {height}">{}</svg>"#,
            self.figure.body
        )?;
        if let Some(remark) = &self.remark {
            write!(out, "<p>{remark}</p>")?;
        }
        let lines = (self.answer_length as f64 * HANDWRITING / room) as usize + 1;
        let lines = "<hr>".repeat(lines.clamp(2, MOST_LINES));
        writeln!(out, "{lines}</section>")
    }
}

pub(crate) struct Worksheet {
    title: String,
    /// Paragraphs of our own text.
    rules: [String; 2],
    exercises: Vec<Exercise>,
}

impl Worksheet {
    pub fn new<P: Playable>(title: Option<&str>, exercises: Vec<Exercise>) -> Self {
        Self {
            title: title.unwrap_or(P::TITLE).into(),
            rules: [
                format!("{} {}", P::RULES, P::LEGEND),
                format!("{} Use as few moves as you can.", P::NOTATION),
            ],
            exercises,
        }
    }

    /// The element that holds all of its pages.
    pub fn article(&self) -> String {
        let mut out = String::new();
        self.write(&mut out).expect("a string takes any text");
        out
    }

    /// A file that needs no other. With no `paper`, such as `a4`, the printer's is used.
    #[cfg(feature = "app")]
    pub fn document(&self, paper: Option<&str>) -> String {
        const STYLE: &str = include_str!("../../web/print/worksheet.css");
        format!(
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>{STYLE}@page {{ size: {}; }}</style>
{}</html>
"#,
            escape(&self.title),
            paper.unwrap_or("auto"),
            self.article(),
        )
    }

    fn write(&self, out: &mut String) -> std::fmt::Result {
        let title = escape(&self.title);
        let [rules, notation] = self.rules.each_ref().map(escape);
        writeln!(
            out,
            r#"<article class="worksheet"><header><h1>{title}</h1><span>Name</span><span>Date</span></header><p>{rules}</p><p>{notation}</p><div class="exercises">"#
        )?;
        let numbered = (1..).zip(&self.exercises);
        (numbered.clone()).try_for_each(|(number, exercise)| exercise.write(number, out))?;
        out.push_str("</div>");
        if self.exercises.iter().any(|it| it.answer.is_some()) {
            writeln!(out, r#"<div class="answers"><h1>{title}: answers</h1>"#)?;
            for (number, exercise) in numbered {
                let (words, moves) = exercise.answer.clone().unwrap_or_default();
                let (words, moves) = (escape(capitalised(&words)), escape(moves));
                writeln!(out, "<p><b>{number}.</b> {words}.<code>{moves}</code></p>")?;
            }
            out.push_str("</div>");
        }
        writeln!(out, "</article>")
    }
}

//! Plain-text collections, read as a stream: `.xsb`, `.sok` and `.txt`.
//!
//! A board is held back until the remarks after it have come. While it is unclear whether the file's
//! titles stand before or after their boards, more are held, up to a window.

use std::collections::VecDeque;

use super::{
    About, Draft, Drafts,
    heading::{self, Evidence},
    lines::{Piece, Sorter},
    remark::{Remark, file},
};
use crate::puzzle::{Format, Malformed, Text};

/// The most bytes of boards and remarks that wait for the file to show where its titles stand.
const WINDOW: usize = 2 << 20;
/// What a line costs in memory beside its text.
const LINE_BYTES: usize = 64;
/// The remarks at either end of a gap that are kept when only titles are wanted.
const KEPT: usize = 8;
/// The most bytes of remarks in a file whose notes are kept.
const MAX_REMARKS: usize = 192 << 20;

pub(super) struct Reader<'a> {
    /// `None` once the input has ended.
    sorter: Option<Sorter<'a>>,
    keeps_notes: bool,
    strict: bool,
    header: About,
    evidence: Evidence,
    titles_follow: Option<bool>,
    /// Boards that are held back, each with the gap before it.
    window: VecDeque<(Vec<Remark>, Draft)>,
    window_bytes: usize,
    /// The board before those, and whether it had a heading.
    last: Option<Draft>,
    headed: bool,
    /// Whether any board has left the window.
    begun: bool,
    gap: Vec<Remark>,
    remark_bytes: usize,
    has_text: bool,
    ready: VecDeque<Result<Draft, Malformed>>,
}

impl<'a> Reader<'a> {
    pub fn new(text: Text<'a>, format: &Format, keeps_notes: bool) -> Self {
        Self {
            sorter: Some(Sorter::new(text, format)),
            keeps_notes,
            strict: false,
            header: About::default(),
            evidence: Evidence::default(),
            titles_follow: None,
            window: VecDeque::new(),
            window_bytes: 0,
            last: None,
            headed: false,
            begun: false,
            gap: Vec::new(),
            remark_bytes: 0,
            has_text: false,
            ready: VecDeque::new(),
        }
    }

    fn add_remark(&mut self, remark: Remark, length: usize) {
        if remark == Remark::Blank && self.gap.last() == Some(&Remark::Blank) {
            return;
        }
        self.gap.push(remark);
        self.window_bytes += length + LINE_BYTES;
        self.remark_bytes += length + LINE_BYTES;
        if !self.keeps_notes && self.remark_bytes > WINDOW && self.gap.len() > 2 * KEPT {
            self.gap.drain(KEPT..self.gap.len() - KEPT);
            self.remark_bytes = 0;
        } else if self.remark_bytes > MAX_REMARKS {
            self.end(Some(Malformed::new("the file has too many lines of notes")));
        }
    }

    fn add_board(&mut self, draft: Draft) {
        let gap = std::mem::take(&mut self.gap);
        if !self.keeps_notes {
            self.remark_bytes = 0;
        }
        self.evidence.add(&gap);
        self.window_bytes += draft.bytes();
        self.window.push_back((gap, draft));
        if self.window_bytes > WINDOW {
            self.titles_follow
                .get_or_insert(self.evidence.titles_follow(None));
        }
        match self.titles_follow {
            _ if self.strict => self.settle(false),
            Some(titles_follow) => self.settle(titles_follow),
            None if self.evidence.is_clear() => self.settle(false),
            None => {}
        }
    }

    /// Shares out the gaps of the window, which completes each board but its last.
    fn settle(&mut self, titles_follow: bool) {
        while let Some((gap, mut board)) = self.window.pop_front() {
            let split = match self.window.front() {
                // A record has its own title.
                _ if board.record.is_some() && board.about.title.is_some() => gap.len(),
                _ if self.strict => heading::by_rule(&gap),
                _ if titles_follow => gap.len(),
                _ if self.begun => heading::between(&gap, self.headed),
                Some((next, _)) => heading::first(&gap, &next[heading::between(next, true)..]),
                None => heading::first(&gap, &[]),
            };
            let (after, before) = gap.split_at(split);
            self.complete(after);
            self.headed = heading::has_title(before);
            heading::take(&mut board.about, before);
            (self.last, self.begun) = (Some(board), true);
        }
        self.window_bytes = 0;
    }

    /// Gives the last board, or the header, the remarks that follow it.
    fn complete(&mut self, remarks: &[Remark]) {
        let plain = remarks
            .iter()
            .position(Remark::is_plain)
            .filter(|_| !self.strict);
        if let Some(mut board) = self.last.take() {
            let title = plain.filter(|_| board.about.title.is_none());
            file(&mut board.about, remarks, title, self.strict);
            self.ready.push_back(Ok(board));
        } else if !self.begun {
            file(&mut self.header, remarks, plain, self.strict);
        }
    }

    /// Settles the window as if the file ended here.
    fn settle_all(&mut self) -> bool {
        let by_evidence = self.evidence.titles_follow(Some(&self.gap));
        let titles_follow = !self.strict && self.titles_follow.unwrap_or(by_evidence);
        self.settle(titles_follow);
        titles_follow
    }

    fn pause(&mut self) {
        let titles_follow = self.settle_all();
        if self.last.is_some() {
            let mut after = std::mem::take(&mut self.gap);
            let split = match self.strict {
                true => heading::by_rule(&after),
                false if titles_follow => after.len(),
                false => heading::between(&after, self.headed),
            };
            self.gap = [&[Remark::Blank], &after.split_off(split)[..]].concat();
            self.complete(&after);
        }
    }

    fn end(&mut self, fault: Option<Malformed>) {
        self.sorter = None;
        self.settle_all();
        let gap = std::mem::take(&mut self.gap);
        self.complete(&gap);
        let none = (self.has_text && !self.begun).then(super::no_room);
        self.ready.extend(fault.or(none).map(Err));
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Draft, Malformed>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            match self.sorter.as_mut()?.next() {
                Some(Piece::Board(draft)) => self.add_board(*draft),
                Some(Piece::Words(line)) => {
                    self.has_text |= !line.is_empty();
                    let remark = Remark::read(&line, &mut self.gap, self.strict);
                    self.add_remark(remark, line.len());
                }
                Some(Piece::Note(line)) => {
                    self.has_text = true;
                    let length = line.len();
                    self.add_remark(Remark::Note(line), length);
                }
                Some(Piece::Strict) => self.strict |= self.evidence.is_empty(),
                Some(Piece::Pause) => self.pause(),
                Some(Piece::Broken(fault)) => self.end(Some(fault)),
                None => self.end(None),
            }
        }
        self.ready.pop_front()
    }
}

impl Drafts for Reader<'_> {
    fn header(&mut self) -> About {
        std::mem::take(&mut self.header)
    }
}

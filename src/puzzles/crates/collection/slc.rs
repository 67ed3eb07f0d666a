//! Collections in XML, read as a stream: `.slc`.

use std::io::{self, BufRead, Cursor, ErrorKind, Read};

use quick_xml::{
    XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{About, Draft, Drafts, StoredSolution};
use crate::puzzle::{Encoding, MAX_LINE, Malformed, Text};

/// How much of a file is searched for the signs of XML.
const HEAD: u64 = 64 << 10;

pub(in crate::puzzles::crates) fn declared_encoding(head: &[u8]) -> Option<Encoding> {
    let Ok(Event::Decl(declaration)) =
        quick_xml::Reader::from_reader(head.trim_ascii_start()).read_event()
    else {
        return None;
    };
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    Encoding::named(&declaration.encoding()?.ok()?).filter(|it| !it.name().starts_with("utf-16"))
}

/// Whether a text is XML. It comes back whole.
pub(super) fn is_xml(mut text: Text<'_>) -> io::Result<(bool, Text<'_>)> {
    let mut head = Vec::new();
    let is_blank = |head: &[u8]| head.last().is_none_or(u8::is_ascii_whitespace);
    while is_blank(&head)
        && (head.len() as u64) < HEAD
        && text.by_ref().take(1).read_to_end(&mut head)? > 0
    {}
    if head.last() == Some(&b'<') {
        text.by_ref().take(HEAD).read_to_end(&mut head)?;
    }
    let start = String::from_utf8_lossy(&head);
    let is_xml = start.trim_start().starts_with('<')
        && (start.contains("<?xml") || start.contains("<Level"));
    Ok((is_xml, Box::new(Cursor::new(head).chain(text))))
}

/// Counts lines, and keeps any one room from filling the memory.
struct Counter<'a> {
    text: Text<'a>,
    line: usize,
    /// The bytes since the last room, less the white space between elements.
    held: usize,
    in_element: bool,
}

impl Read for Counter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Counter<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.held > MAX_LINE {
            let reason = format!("a room has at most {} MiB", MAX_LINE >> 20);
            return Err(io::Error::new(ErrorKind::FileTooLarge, reason));
        }
        self.text.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        if count > 0
            && let Ok(bytes) = self.text.fill_buf()
        {
            let bytes = &bytes[..count];
            self.line += bytes.iter().filter(|&&byte| byte == b'\n').count();
            self.in_element |= !bytes.trim_ascii().is_empty();
            self.held += if self.in_element { count } else { 0 };
        }
        self.text.consume(count);
    }
}

pub(super) struct Reader<'a> {
    xml: quick_xml::Reader<Counter<'a>>,
    header: About,
    found: bool,
    ended: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: Text<'a>) -> Self {
        let mut xml = quick_xml::Reader::from_reader(Counter {
            text,
            line: 1,
            held: 0,
            in_element: false,
        });
        xml.config_mut().expand_empty_elements = true;
        xml.config_mut().trim_text_start = true;
        Self {
            xml,
            header: About::default(),
            found: false,
            ended: false,
        }
    }

    fn next_level(&mut self) -> quick_xml::Result<Option<Draft>> {
        let (mut level, mut buffer) = (None::<Draft>, Vec::new());
        self.xml.get_mut().held = 0;
        loop {
            buffer.clear();
            self.xml.get_mut().in_element = false;
            let element = match self.xml.read_event_into(&mut buffer)? {
                Event::Start(element) => element,
                Event::End(end) if end.local_name().as_ref() == "Level" && level.is_some() => {
                    return Ok(level);
                }
                Event::Eof => return Ok(level),
                _ => continue,
            };
            match (element.local_name().as_ref(), &mut level) {
                ("LevelCollection", _) => self.header.author = attribute(&element, "Copyright")?,
                ("Level", None) => {
                    let draft = level.insert(Draft::default());
                    draft.line = self.xml.get_ref().line;
                    draft.about.title = attribute(&element, "Id")?;
                    draft.about.author = attribute(&element, "Copyright")?;
                }
                ("L", Some(level)) => {
                    let row = self.content(&element)?;
                    level.text += if row.trim().is_empty() { "-" } else { &row };
                    level.text.push('\n');
                }
                (name @ ("Title" | "Description" | "Email" | "Url" | "Solution"), level) => {
                    let words = self.content(&element)?;
                    let about = level
                        .as_mut()
                        .map_or(&mut self.header, |level| &mut level.about);
                    match name {
                        "Title" => about.title = one_line(&words),
                        "Solution" => about
                            .solutions
                            .extend(one_line(&words).map(|steps| StoredSolution::new("", &steps))),
                        _ => about.notes.extend(words.lines().filter_map(one_line)),
                    }
                }
                _ => {}
            }
        }
    }

    fn content(&mut self, element: &BytesStart) -> quick_xml::Result<String> {
        let mut buffer = Vec::new();
        let raw = self
            .xml
            .read_text_into(element.name(), &mut buffer)?
            .into_inner();
        let verbatim = raw.trim().strip_prefix("<![CDATA[");
        match verbatim.and_then(|rest| rest.strip_suffix("]]>")) {
            Some(text) => Ok(text.into()),
            None => Ok(unescape(&raw)?.into()),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Draft, Malformed>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let level = self.next_level().map_err(|error| {
            let cause = error.to_string().replace(char::is_control, " ");
            Malformed::new(format!("the XML is broken: {cause}")).on_line(self.xml.get_ref().line)
        });
        self.ended = !matches!(level, Ok(Some(_)));
        let is_first = !std::mem::replace(&mut self.found, true);
        level
            .transpose()
            .or_else(|| is_first.then(|| Err(super::no_room())))
    }
}

impl Drafts for Reader<'_> {
    fn header(&mut self) -> About {
        std::mem::take(&mut self.header)
    }
}

fn one_line(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" "))
}

fn attribute(element: &BytesStart, name: &str) -> quick_xml::Result<Option<String>> {
    match element.try_get_attribute(name)? {
        Some(found) => Ok(one_line(&found.normalized_value(XmlVersion::Implicit1_0)?)),
        None => Ok(None),
    }
}

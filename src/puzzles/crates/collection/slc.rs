//! Collections in XML: `.slc`.

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{About, Draft, StoredSolution};
use crate::puzzle::Malformed;

pub(super) fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<') && (text.contains("<?xml") || text.contains("<Level"))
}

pub(super) fn read(text: &str) -> Result<(About, Vec<Draft>), Malformed> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    read_elements(&mut reader, text).map_err(|error| {
        let place = reader.error_position().max(reader.buffer_position());
        let line = 1 + line_breaks(&text.as_bytes()[..text.len().min(place as usize)]);
        let cause = error.to_string().replace(char::is_control, " ");
        Malformed::new(format!("the XML is broken: {cause}")).on_line(line)
    })
}

fn line_breaks(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}

fn read_elements(reader: &mut Reader<&[u8]>, text: &str) -> quick_xml::Result<(About, Vec<Draft>)> {
    let (mut header, mut drafts) = (About::default(), Vec::<Draft>::new());
    let (mut line, mut counted, mut in_level) = (1, 0, false);
    loop {
        let element = match reader.read_event()? {
            Event::Start(element) => element,
            Event::End(end) if end.local_name().as_ref() == "Level" => {
                in_level = false;
                continue;
            }
            Event::Eof => return Ok((header, drafts)),
            _ => continue,
        };
        let level = drafts.last_mut().filter(|_| in_level);
        match (element.local_name().as_ref(), level) {
            ("LevelCollection", _) => header.author = attribute(&element, "Copyright")?,
            ("Level", _) => {
                let place = reader.buffer_position() as usize;
                line += line_breaks(&text.as_bytes()[counted..place]);
                (counted, in_level) = (place, true);
                let mut draft = Draft::default();
                draft.about.title = attribute(&element, "Id")?;
                draft.about.author = attribute(&element, "Copyright")?;
                drafts.push(Draft { line, ..draft });
            }
            ("L", Some(level)) => {
                let row = content(reader, &element)?;
                level.text += if row.trim().is_empty() { "-" } else { &row };
                level.text.push('\n');
            }
            (name @ ("Title" | "Description" | "Email" | "Url" | "Solution"), level) => {
                let about = level.map_or(&mut header, |level| &mut level.about);
                let words = content(reader, &element)?;
                match name {
                    "Title" => about.title = one_line(&words),
                    "Solution" => {
                        let steps = one_line(&words);
                        about
                            .solutions
                            .extend(steps.map(|steps| StoredSolution::new("", &steps)));
                    }
                    _ => about.notes.extend(words.lines().filter_map(one_line)),
                }
            }
            _ => {}
        }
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

fn content(reader: &mut Reader<&[u8]>, element: &BytesStart) -> quick_xml::Result<String> {
    let raw = reader.read_text(element.name())?.into_inner();
    let verbatim = raw.trim().strip_prefix("<![CDATA[");
    match verbatim.and_then(|rest| rest.strip_suffix("]]>")) {
        Some(text) => Ok(text.into()),
        None => Ok(unescape(&raw)?.into()),
    }
}

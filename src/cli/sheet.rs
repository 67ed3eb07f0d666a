//! Several drawings on one sheet, each scaled into a cell of a grid, over its caption.

use quick_xml::escape::escape;

use crate::puzzles::Drawing;

const CELL_WIDTH: usize = 240;
const MARGIN: usize = 20;
const CAPTION_HEIGHT: usize = 22;
const MAX_COLUMNS: usize = 6;
/// The most characters that fit under a cell.
const MAX_CAPTION: usize = 30;

/// Lays out drawings in reading order. There must be at least one, and captions must be printable.
pub(super) fn sheet(drawings: &[(String, Drawing)]) -> Drawing {
    let columns = ((drawings.len() - 1).isqrt() + 1).min(MAX_COLUMNS);
    let rows = drawings.len().div_ceil(columns);
    let scaled = drawings.iter().map(|(_, drawing)| drawing);
    let scaled = scaled.map(|drawing| drawing.height * CELL_WIDTH / drawing.width);
    let cell_height = scaled.max().unwrap_or(0).min(CELL_WIDTH);
    let (across, down) = (CELL_WIDTH + MARGIN, cell_height + CAPTION_HEIGHT + MARGIN);
    let mut sheet = Drawing::new(MARGIN + columns * across, MARGIN + rows * down, "#fff");
    for (index, (caption, drawing)) in drawings.iter().enumerate() {
        let Drawing {
            width,
            height,
            body,
        } = drawing;
        let x = MARGIN + index % columns * across;
        let y = MARGIN + index / columns * down;
        sheet.add(format_args!(
            r#"<svg x="{x}" y="{y}" width="{CELL_WIDTH}" height="{cell_height}" viewBox="0 0 {width} {height}" preserveAspectRatio="xMidYMax">{body}</svg>"#
        ));
        sheet.add(format_args!(
            r#"<text x="{}" y="{}" text-anchor="middle" font-size="14">{}</text>"#,
            x + CELL_WIDTH / 2,
            y + cell_height + CAPTION_HEIGHT - 4,
            escape(shortened(caption)),
        ));
    }
    sheet
}

fn shortened(caption: &str) -> String {
    match caption.chars().nth(MAX_CAPTION) {
        Some(_) => caption.chars().take(MAX_CAPTION - 1).chain(['…']).collect(),
        None => caption.into(),
    }
}

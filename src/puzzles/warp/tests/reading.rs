//! Boards and moves as people write them.

use super::*;
use crate::puzzle::read;

const TOP: &str = "KBYR RKRY YWWK\nCRCW YBYY RKBC\nCCRC YRKW BWCK\nBCKY YWBK KRYB\n";
const BOTTOM: &str = "BRCB WCKC CYBW\nKWKR BYRB WCWK\nWYWR RKBY KBYB\nRYCW CBRC WKWR\n";

fn read_all(file: &str) -> Vec<String> {
    let entries = read::<Warp>(file.as_bytes(), Default::default());
    let text = |position: Result<Warp, Malformed>| match position {
        Ok(warp) => warp.to_string(),
        Err(fault) => fault.to_string(),
    };
    entries.map(|entry| text(entry.position)).collect()
}

fn spaced(text: &str, gap: char) -> String {
    text.chars().flat_map(|symbol| [symbol, gap]).collect()
}

fn in_codes(text: &str) -> String {
    let code = |letter| Some(char::from(b"012367"["KWRCBY".find(letter)?]));
    text.chars().map(|c| code(c).unwrap_or(c)).collect()
}

#[test]
fn every_layout_gives_the_same_board() {
    let rows = TOP.lines().zip(BOTTOM.lines());
    let six_across: String = rows.map(|(a, b)| format!("{a} | {b}\n")).collect();
    for layout in [
        ORIGINAL.into(),
        ORIGINAL.replace(' ', "\n"),
        ORIGINAL.replace(' ', ", "),
        ORIGINAL.replace(" BRCB", "\nBRCB"),
        ORIGINAL.replace('/', " / "),
        ORIGINAL.replace('/', ""),
        ORIGINAL.replace('/', "").replace(' ', "\n"),
        ORIGINAL.replace(' ', "\n\n").replace('/', "\n"),
        spaced(ORIGINAL, ' '),
        six_across,
        format!("{TOP}{BOTTOM}"),
        format!("{TOP}\n{BOTTOM}"),
        format!("{TOP}{BOTTOM}").replace('\n', "\n\n"),
        format!("{TOP}\n{BOTTOM}")
            .replace("\nCCRC", "\n \nCCRC")
            .replace(' ', ""),
        format!("{TOP}----+----+----\n{BOTTOM}"),
        format!("1    2    3\n{TOP}\n4    5    6\n{BOTTOM}"),
        format!("Square 1 Square 2 Square 3\n{TOP}\n4 5 6\n{BOTTOM}"),
        spaced(&format!("{TOP}\n{BOTTOM}"), ','),
    ] {
        let windows = format!("\u{feff}{}", layout.replace('\n', "\r\n"));
        for text in [layout.to_lowercase(), in_codes(&layout), windows] {
            assert_eq!(text.parse::<Warp>().unwrap().to_string(), ORIGINAL);
            let file = format!("My boards\n{}\n\n{0}", text.replace('\u{feff}', ""));
            assert_eq!(read_all(&file), [ORIGINAL; 2], "{text}");
        }
    }
}

#[test]
fn boards_of_every_shape_stay_apart_in_a_file() {
    for (squares, side) in shapes() {
        let board = |n| Warp::generate(&recipe(squares, side).scramble(n)).unwrap();
        let boards: Vec<Warp> = (0..7).map(board).collect();
        let lines: Vec<String> = boards.iter().map(Warp::to_string).collect();
        let diagrams: Vec<String> = boards.iter().map(Warp::diagram).collect();
        assert_eq!(read_all(&lines.join("\n")), lines);
        assert_eq!(read_all(&diagrams.join("\n")), lines);
    }
}

#[test]
fn bands_join_even_if_each_could_be_solved_alone() {
    let file = "KK WW RR\nKK WW RR\n\nCC BB YY\nBB CC YY\n";
    assert_eq!(read_all(file), ["KK/KK WW/WW RR/RR CC/BB BB/CC YY/YY"]);
}

#[test]
fn faults_say_where_and_why() {
    for (text, reason) in [
        ("", "there are no squares"),
        (
            "KK/KK WX/WW RR/RR",
            "“WX/WW” has “X”, which is not a colour",
        ),
        ("KK/KK WW/WWW RR/RR", "row 2 of square 2 has 3 blocks"),
        ("KK/KK WW RR/RR", "square 2 ends after 1 of its 2 rows"),
        ("KK/KK WW/WW", "a board has 3 to 6 squares, not 2"),
        (
            "KKK WWW RRR\nKKK WW RRR\nKKK WWW RRR",
            "row 2 of the drawing",
        ),
        ("KK WW\nKK WW", "2×4 blocks do not make 3 to 6 squares"),
        (
            &TOP[15..],
            "the squares are 4 blocks wide, but the drawing has 3 rows",
        ),
        (&"KK/KK ".repeat(9999), "this is too long"),
    ] {
        let fault = text.parse::<Warp>().unwrap_err().to_string();
        assert!(fault.starts_with(reason), "{fault}");
    }
}

#[test]
fn reads_moves_as_people_type_them() {
    let warp: Warp = ORIGINAL.parse().unwrap();
    let moves = warp.parse_moves("2 5 r 3, 41C2\n1-6 row 412col1").unwrap();
    assert_eq!(Warp::format_moves(&moves), "25r3 14c2 16r4 12c1");
    let fault = warp.parse_moves("25r3 25x3").unwrap_err().to_string();
    assert_eq!(fault, "“25x3” (move 2) is not a move such as 25r3");
}
